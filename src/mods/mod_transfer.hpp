#pragma once

#include "content/files/zip_file.hpp"
#include "mods/mods_folder.hpp"

// Moves mods into and out of an exported profile. Both functions throw a `PlatformError` with the
// cause.

namespace flakfall::mods {

/// A mod as one file: a zip or a TOML file unchanged, or a folder zipped.
ZippedFile mod_as_one_file(const std::filesystem::path& mod);

/// Installs a mod if it is new or has a higher version, and returns whether it did. Any other copy
/// that differs from the player's own is kept beside it as a `.bak` file.
bool import_mod(const ModsFolder& folder, const ZippedFile& mod);

} // namespace flakfall::mods
