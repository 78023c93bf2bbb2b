#pragma once

#include "mods/listed_mod.hpp"
#include "mods/mod_choices.hpp"
#include "storage/settings/preferences.hpp"

namespace flakfall::mods {

/// The folder of the player's mods. The methods that write throw a `PlatformError` on failure.
class ModsFolder {
public:
    explicit ModsFolder(const std::optional<std::filesystem::path>& data_folder)
        : path_(data_folder ? *data_folder / "mods" : std::filesystem::path{}) {}

    /// The folder's path; empty if the player has no home folder.
    const std::filesystem::path& path() const { return path_; }

    /// The names of the mods in the folder. Shorter names come first, so `keep.zip` precedes its
    /// copies.
    std::vector<std::string> names() const;
    std::vector<std::filesystem::path> paths() const;
    ModCopies read_all(const FileQueries& queries) const;

    /// The player's choices for the files now in the folder. Reads no mod: a file that `listed`
    /// lacks is identified by its name.
    ModChoices choices(const std::vector<ListedMod>& listed,
                       const storage::Settings& settings) const;
    void change_choices(const std::vector<ListedMod>& listed, storage::Preferences& preferences,
                        const std::function<void(ModChoices&)>& edit) const;

    /// The first of `STEM-01ENDING`, `STEM-02ENDING`... that is free.
    std::string free_name(std::string_view stem, std::string_view ending) const;

    /// Makes the folder, if it is not there.
    void make() const;

    /// Writes a new mod's file, and returns its full path. Never overwrites.
    std::filesystem::path create(const std::filesystem::path& file, std::string_view bytes) const;

    /// Writes a zip or a TOML file, and keeps each of the `outdated` files as a `.bak` file. Gives
    /// the file's name, which gains a number if another file has `name`.
    std::string install(const std::string& name, std::string_view bytes,
                        const std::vector<std::string>& outdated) const;

private:
    std::filesystem::path path_;
};

ModChoices choices_for(const ModCopies& copies, const storage::Settings& settings);

} // namespace flakfall::mods
