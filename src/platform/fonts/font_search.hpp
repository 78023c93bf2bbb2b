#pragma once

#include "draw/media.hpp"

#include <vector>

namespace flakfall::platform {

/// The files for a list of fonts, in its order. A bare file name is looked for in the system's font
/// folders, whatever its case, and left out if it is not there.
std::vector<MediaFile> find_fonts(const std::vector<MediaFile>& wanted);

/// Every font on the system, for a letter that none of the wanted ones has.
std::vector<MediaFile> all_system_fonts();

} // namespace flakfall::platform
