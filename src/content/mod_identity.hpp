#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace flakfall {

/// A file's name without `.zip` or `.toml`.
std::string without_mod_ending(std::string_view file_name);

/// The name of a mod whose manifest gives none: its file's, less the ending, the ` (1)` that
/// browsers add, and the `-main` or `-master` that GitHub adds.
std::string mod_name_from_file(std::string_view file_name);

/// Compares the numbers in two versions from the left, so 1.10 is above 1.9, and 2.0-beta is below
/// 2.0. A version without any number is unordered.
std::partial_ordering compare_versions(std::string_view one, std::string_view other);

} // namespace flakfall
