#pragma once

#include <filesystem>
#include <vector>

namespace flakfall {

/// The files for a list of fonts, in its order. A bare file name is looked for in the system's font
/// folders, whatever its case, and left out if it is not there.
std::vector<std::filesystem::path> find_fonts(const std::vector<std::filesystem::path>& wanted);

/// Every font on the system, for a letter that none of the wanted ones has.
std::vector<std::filesystem::path> all_system_fonts();

} // namespace flakfall
