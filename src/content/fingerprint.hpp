#pragma once

#include "content/tree/node.hpp"
#include "core/hash.hpp"

#include <cstdint>
#include <functional>
#include <set>

namespace flakfall {

/// A key of the data that affects play.
struct RuleKey {
    const Node& node;
    bool is_replacement = false; ///< The key stands for its table's `replace = true`.
};

/// Visits each key at or under `node` that affects play, in the order that fingerprints take them.
void for_each_rule_key(const Node& node, const std::set<std::string>& look_paths,
                       const std::function<void(const RuleKey&)>& visit);

/// Adds a key to a fingerprint. Saved scores are filed under fingerprints, so the way that one is
/// worked out must not change.
void add_to_fingerprint(Hash& hash, const RuleKey& key);

/// A hash of all the keys that affect play.
std::uint64_t fingerprint_rules(const Node& tree, const std::set<std::string>& look_paths);

} // namespace flakfall
