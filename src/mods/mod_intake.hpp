#pragma once

#include "content/content.hpp"
#include "mods/mods_folder.hpp"

namespace flakfall::mods {

/// What became of a mod that was dropped on the game.
struct ModArrival {
    std::string file; ///< The name in the mods folder; empty if the mod was refused.
    text::Message message;
    bool is_problem = false;
};

/// What `take_in_mods` needs.
struct IntakeContext {
    const ModsFolder& folder;
    storage::Preferences& preferences;
    DataSources sources;
    MediaCheck check;
    /// During a run a new mod stays off, so that the run is still scored.
    bool is_during_run = false;
};

/// Copies dropped mods into the mods folder. They are first test-loaded with the player's other
/// mods, and an update that would stop a working mod from loading is refused.
std::vector<ModArrival> take_in_mods(const std::vector<std::filesystem::path>& dropped,
                                     IntakeContext context);

} // namespace flakfall::mods
