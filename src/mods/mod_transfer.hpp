#pragma once

#include "content/files/zip_file.hpp"
#include "mods/mods_folder.hpp"

// The mods in an exported profile. Both functions throw a `PlatformError` with the cause.

namespace flakfall::mods {

/// A zip or a TOML file as it is, and a folder as a zip.
ZippedFile mod_as_one_file(const std::filesystem::path& mod);

/// Adds a mod, and says whether it was new here or a higher version. A copy that differs from the
/// player's own, and has no higher version, is only kept beside it as a `.bak` file.
bool import_mod(const ModsFolder& folder, const ZippedFile& mod);

} // namespace flakfall::mods
