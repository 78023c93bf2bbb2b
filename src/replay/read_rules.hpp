#pragma once

#include "content/content.hpp"

namespace flakfall {

/// What one of a replay's reloads does to the rules.
struct RulesPatch {
    Rules rules; ///< The new rules, holding only those prefabs that are new or changed.
    std::vector<Name> removed_prefabs;
    bool only_prefabs = false; ///< If false, every other list in `rules` replaces the old one.
};

std::shared_ptr<const Rules> patched(const Rules& before, const RulesPatch& patch);

/// Reads a replay's rules, and then each change to them, with the checks that a mod gets.
class RulesReader {
public:
    /// Reads the output of `write_rules` first, and of `rules_change` on later calls. Only changed
    /// prefabs are read again. Returns nothing if any problem is an error.
    std::optional<RulesPatch> read(const std::shared_ptr<const Source>& source, Problems& problems);

    /// All the definitions that are now in force.
    const std::shared_ptr<Node>& tree() const { return tree_; }

private:
    std::shared_ptr<Node> tree_ = std::make_shared<Node>();
};

/// Reads what `write_rules` wrote. The result has rules and a tree, and nothing to see or hear.
/// Null if any problem is an error.
std::shared_ptr<const Content> read_rules(const std::shared_ptr<const Source>& source,
                                          Problems& problems);

} // namespace flakfall
