#pragma once

#include <filesystem>
#include <vector>

namespace flakfall {

/// The files for a list of fonts, in its order. A bare file name is looked for in the system's font
/// folders, whatever its case, and left out if it is not there.
std::vector<std::filesystem::path> find_fonts(const std::vector<std::filesystem::path>& wanted);

} // namespace flakfall
