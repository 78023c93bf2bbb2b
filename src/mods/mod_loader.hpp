#pragma once

#include "content/content.hpp"
#include "mods/listed_mod.hpp"
#include "mods/mods_folder.hpp"

namespace flakfall::mods {

struct LoadedMods {
    /// Null if there are errors that none of the player's mods is to blame for.
    std::shared_ptr<const Content> content;
    Problems problems; ///< Leaves out the problems of skipped mods.
    std::vector<ListedMod> listed;
};

/// Loads one copy of each of the player's mods that is on, and then the mods of `sources`. A copy
/// that cannot be loaded is skipped by itself, and the next best copy of that mod is tried.
LoadedMods load_with_mods(const DataSources& sources, const ModCopies& copies,
                          const ModChoices& choices, const MediaCheck& check);

/// Loads what is in the mods folder, as the preferences say.
LoadedMods load_with_mods(const DataSources& sources, const ModsFolder& folder,
                          const storage::Preferences& preferences, const MediaCheck& check);

} // namespace flakfall::mods
