#pragma once

#include "app/modding/listed_mod.hpp"
#include "app/modding/mods_folder.hpp"
#include "content/content.hpp"

namespace flakfall {

struct LoadedMods {
    /// Null if there are errors that none of the player's mods is to blame for.
    std::shared_ptr<const Content> content;
    Problems problems; ///< Without those of the mods that were skipped.
    std::vector<ListedMod> listed;
};

/// Loads the player's mods that are on, and then those of `sources`. Each of the player's that
/// cannot be loaded is skipped by itself.
LoadedMods load_with_mods(const DataSources& sources, const ModsFolder& folder,
                          const Preferences& preferences, const MediaCheck& check);

} // namespace flakfall
