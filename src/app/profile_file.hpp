#pragma once

#include "app/profile.hpp"

// A profile is all of a player's saved data. Exported as one file, it moves between machines and
// browsers.

namespace flakfall::app {

constexpr std::string_view profile_extension = ".flakfall";

struct ProfileExport {
    std::string bytes;
    std::vector<text::Message> problems; ///< A message for each game or mod that was left out.
};

struct ProfileImport {
    int replays = 0;
    int runs = 0;
    int mods = 0;
    std::vector<text::Message> problems; ///< A message for each part that was not imported.
};

/// Whether a file is named like a profile. The contents are not read.
bool is_profile_file(const std::filesystem::path& file);

ProfileExport export_profile(Profile& profile);

/// Merges the file into the profile, and removes nothing. Importing a file again changes nothing.
/// Throws a `PlatformError` that names the file, the cause and the fix if it is no profile.
ProfileImport import_profile(Profile& profile, const std::filesystem::path& file);

/// A message that tells the player what an import added.
text::Message describe_import(const ProfileImport& imported);

} // namespace flakfall::app
