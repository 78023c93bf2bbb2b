#include "sim/rules/ruleset_hooks.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void play_state_system(World& world) {
    PlayState& play_state = *world.entities.stored<PlayState>(world.director) = {};
    for (const RulesetHooks& ruleset : ruleset_hooks()) {
        ruleset.update_play_state(world, play_state);
    }
}

} // namespace flakfall
