#pragma once

#include "content/tree/node.hpp"

#include <cstdint>

namespace flakfall {

/// A hash of the keys that affect play, from layer `first_layer` up; 0 if there are none. Saved
/// scores are filed under it, so the way it is worked out must not change.
std::uint64_t fingerprint_rules(const Node& tree, const std::set<std::string>& look_paths,
                                int first_layer);

} // namespace flakfall
