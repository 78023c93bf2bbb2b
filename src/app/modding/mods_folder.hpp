#pragma once

#include "storage/preferences.hpp"

namespace flakfall {

/// The player's mods. What writes throws a `PlatformError` if it cannot.
class ModsFolder {
public:
    explicit ModsFolder(const std::optional<std::filesystem::path>& data_folder)
        : path_(data_folder ? *data_folder / "mods" : std::filesystem::path{}) {}

    /// Empty if the player has no home folder.
    const std::filesystem::path& path() const { return path_; }

    /// The folders and files in it now, in the player's order and then by the alphabet.
    std::vector<std::string> names(const Preferences& preferences) const;

    /// Those that are not switched off.
    std::vector<std::filesystem::path> active(const Preferences& preferences) const;

    /// The first of `STEM-01ENDING`, `STEM-02ENDING`... that is free.
    std::string free_name(std::string_view stem, std::string_view ending) const;

    /// Switches a mod on, and puts it last, where it wins over the others.
    void put_last(const std::string& name, Preferences& preferences) const;

    /// Makes the folder, if it is not there.
    void make() const;

    /// Writes a new mod's file, and gives its whole path. It never overwrites.
    std::filesystem::path create(const std::filesystem::path& file, std::string_view bytes) const;

    /// Copies in a zip or a TOML file, or a zip of a folder, and gives its name there. One that had
    /// that name is kept, as a `.bak` file.
    std::string install(const std::filesystem::path& mod) const;

private:
    std::filesystem::path path_;
};

} // namespace flakfall
