#pragma once

#include "content/mod.hpp"

#include <optional>

namespace flakfall::mods {

/// A file or folder that holds a mod. The player may have several copies of one mod.
struct ModCopy {
    Mod mod;
    std::string file; ///< The copy's name in the mods folder.
    std::string identity;
    std::filesystem::file_time_type written{};
    /// Dropped on the window and not yet installed. Counts as the newest file.
    bool is_dropped = false;

    bool is_folder() const { return !is_dropped && !mod.files.folders.empty(); }
};

using ModCopies = std::vector<ModCopy>;

ModCopy read_copy(const std::filesystem::path& path, const FileQueries& queries);

/// Gives each zip without a `name` the identity of the folder that it was unpacked into, if that is
/// among the copies.
void match_zips_to_folders(ModCopies& copies);

/// Why one copy of a mod is used and another is not.
enum class Precedence { higher_version, unpacked_folder, newer_file, command_line };

/// Why `one` takes precedence over `other`, or nothing if it does not.
std::optional<Precedence> precedence_over(const ModCopy& one, const ModCopy& other);

} // namespace flakfall::mods
