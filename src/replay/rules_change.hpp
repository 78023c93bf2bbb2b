#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flakfall {

/// What differs between two texts of `write_rules`, as TOML: `table.name = false` for each
/// definition that is gone, then each one that is new or changed, whole. Empty if nothing differs.
std::string rules_change(std::string_view before, std::string_view after);

/// The index of a change in a replay's `rules`. A new change is appended.
std::size_t place_of_change(std::vector<std::string>& rules, std::string change);

} // namespace flakfall
