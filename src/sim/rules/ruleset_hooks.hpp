#pragma once

#include "core/name.hpp"

#include <vector>

namespace flakfall {

struct World;
struct Blueprints;
struct PlayState;

/// The calls from shared code into a ruleset, apart from its systems. Every ruleset is called in
/// every game, and does nothing unless the world has its components.
struct RulesetHooks {
    /// Writes the ruleset's decisions into the play state.
    void (*update_play_state)(const World&, PlayState&) = nullptr;
    /// Applies the ruleset's layers of overrides, after those of the mode and the difficulty.
    void (*apply_overrides)(const World&, Blueprints&) = nullptr;
    /// Called once the turrets and cities of a new game stand.
    void (*prepare)(World&) = nullptr;
    /// The place in which the ruleset wants the game to be now, if any.
    Name (*choose_place)(const World&) = nullptr;
};

/// The hooks of every ruleset, in the catalogue's order.
const std::vector<RulesetHooks>& ruleset_hooks();

} // namespace flakfall
