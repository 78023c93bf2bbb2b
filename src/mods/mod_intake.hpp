#pragma once

#include "content/content.hpp"
#include "mods/mods_folder.hpp"

namespace flakfall::mods {

/// What became of a mod that was dropped on the game.
struct ModArrival {
    std::string file; ///< In the mods folder; empty if it was not taken.
    std::string message;
    bool is_problem = false;
};

/// What taking in mods needs.
struct IntakeContext {
    const ModsFolder& folder;
    storage::Preferences& preferences;
    DataSources sources;
    MediaCheck check;
    bool is_during_run = false; ///< A new mod then stays off, so that the run still counts.
};

/// Copies dropped mods into the mods folder. They are first loaded together with the player's
/// other mods, and an update that would leave the player with a mod less is not taken.
std::vector<ModArrival> take_in_mods(const std::vector<std::filesystem::path>& dropped,
                                     IntakeContext context);

} // namespace flakfall::mods
