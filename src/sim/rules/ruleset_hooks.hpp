#pragma once

#include <vector>

namespace flakfall {

struct World;
struct Blueprints;
struct PlayState;

/// The moments at which shared code lets a ruleset have its say, apart from its systems. Every
/// ruleset is asked in every game, and does nothing unless the world has its components.
struct RulesetHooks {
    /// Adds what it has decided to the play state.
    void (*update_play_state)(const World&, PlayState&) = nullptr;
    /// Adds its layers of overrides, after those of the mode and the difficulty.
    void (*apply_overrides)(const World&, Blueprints&) = nullptr;
    /// Once the turrets and cities of a new game stand.
    void (*prepare)(World&) = nullptr;
};

/// All of them, as the catalogue lists them.
const std::vector<RulesetHooks>& ruleset_hooks();

} // namespace flakfall
