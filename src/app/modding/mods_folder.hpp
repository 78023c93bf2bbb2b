#pragma once

#include "storage/preferences.hpp"

namespace flakfall {

/// The player's mods.
class ModsFolder {
public:
    explicit ModsFolder(const std::optional<std::filesystem::path>& data_folder)
        : path_(data_folder ? *data_folder / "mods" : std::filesystem::path{}) {}

    /// Empty if the player has no home folder.
    const std::filesystem::path& path() const { return path_; }

    /// The folders and files in it now, in the order in which they apply.
    std::vector<std::string> names() const;

    /// Those that are not switched off.
    std::vector<std::filesystem::path> active(const Preferences& preferences) const;

    /// Writes a new mod's file, and gives its whole path. Throws a `PlatformError` if it cannot,
    /// and never overwrites.
    std::filesystem::path create(const std::filesystem::path& file, std::string_view text) const;

private:
    std::filesystem::path path_;
};

} // namespace flakfall
