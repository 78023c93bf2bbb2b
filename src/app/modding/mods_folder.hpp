#pragma once

#include "app/storage/stored_file.hpp"

#include <set>

namespace flakfall {

/// The player's mods, and which of them are switched off. A new one is on.
class ModsFolder {
public:
    ModsFolder(const std::optional<std::filesystem::path>& data_folder,
               const std::optional<std::filesystem::path>& settings_folder);

    /// Empty if the player has no home folder.
    const std::filesystem::path& path() const { return path_; }

    /// The folders and files in it now, in the order in which they apply.
    std::vector<std::string> names() const;
    std::vector<std::filesystem::path> active() const;

    bool is_on(const std::string& name) const { return !off_.contains(name); }
    void switch_to(const std::string& name, bool on);

    /// Writes a new mod's file, and gives its whole path. Throws a `PlatformError` if it cannot,
    /// and never overwrites.
    std::filesystem::path create(const std::filesystem::path& file, std::string_view text) const;

    std::vector<std::string> take_messages() { return settings_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);

    std::filesystem::path path_;
    StoredFile settings_;
    std::set<std::string> off_;
};

} // namespace flakfall
