#pragma once

#include "content/mod.hpp"

namespace flakfall::mods {

/// A zip with one folder, which holds the mod's data, media and paperwork. Its manifest gains the
/// mod's `name` if that is missing, so that the zip may be renamed. Throws a `PlatformError`
/// if a file cannot be read, or if the game would refuse the zip for its size.
std::string pack_mod(const Mod& mod);

} // namespace flakfall::mods
