#pragma once

#include "career/standing.hpp"
#include "mods/mods_folder.hpp"
#include "storage/records.hpp"

namespace flakfall::app {

/// All that is stored for the player: settings, records and mods.
struct Profile {
    Profile(storage::Preferences loaded, const std::optional<std::filesystem::path>& data_folder)
        : preferences(std::move(loaded)), records(data_folder), mods(data_folder) {}

    storage::Preferences preferences;
    storage::Records records;
    mods::ModsFolder mods;
    std::vector<mods::ListedMod> listed_mods; ///< The mods, as of the last load.
    bool mods_have_changed = false; ///< Asks for a reload, on a host that does not watch files.
    bool has_edited_missions =
        false; ///< The next reload is for the editor's files, and is no news.
    std::filesystem::path exports_folder; ///< Where profiles are exported to and imported from.

    void note_edited_missions() { mods_have_changed = has_edited_missions = true; }

    const storage::Settings& settings() const { return preferences.settings(); }

    /// The player's progress and unlocks. The result refers to `content`.
    career::Standing standing(const Content& content) const {
        return {content, records, settings().unlock_everything};
    }
};

} // namespace flakfall::app
