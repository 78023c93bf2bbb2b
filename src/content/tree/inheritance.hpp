#pragma once

#include "content/tree/node.hpp"

namespace flakfall {

/// Resolves `extends` among the definitions of one table, such as `prefab`, and remembers who
/// inherits what.
class Inheritance {
public:
    /// Rewrites each definition in `table` to hold what it inherits too.
    void resolve(Node& table, Problems& problems);

    /// A definition and all its heirs.
    Words with_heirs(std::string_view name) const;

    /// A definition, and those of its heirs that inherit the value at `path` from it.
    Words inheritors(std::string_view name, std::span<const std::string_view> path) const;

    /// Whether a definition's ancestry could not be followed, so that keys may be missing from it.
    bool is_orphan(std::string_view name) const { return orphans_.contains(name); }

private:
    /// A definition's chain of `extends`, from itself to its oldest ancestor.
    Words ancestry(std::string_view name, Problems& problems);

    /// The definitions without what they inherit. Those with neither parent nor heir are left
    /// empty.
    Node written_;
    std::map<std::string_view, Words> ancestries_;
    std::map<std::string_view, Words> heirs_;
    std::set<std::string_view> orphans_;
};

} // namespace flakfall
