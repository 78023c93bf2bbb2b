#pragma once

#include "mods/mods_folder.hpp"

namespace flakfall::mods {

/// Writes a mod that changes nothing yet, and gives the path of its TOML file. Throws a
/// `PlatformError` if it cannot.
std::filesystem::path start_mod(const ModsFolder& mods, const std::filesystem::path& name);

} // namespace flakfall::mods
