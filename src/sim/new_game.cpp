#include "sim/new_game.hpp"

#include "sim/actions/places.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/components/city.hpp"
#include "sim/components/defeat.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/components/warhead.hpp"
#include "sim/rules/ruleset_hooks.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {} // namespace

World new_game(std::shared_ptr<const Rules> rules, const Setup& setup) {
    World world;
    world.rules = std::move(rules);
    world.setup = setup;
    world.events.reserve(usual_room);
    world.blast_hits.reserve(usual_room);
    world.reactions.unheard.reserve(usual_room);
    world.reactions.due.reserve(usual_room);
    world.entities.keep_in_order<Transform, Gravity, Hitbox, Warhead>();
    expect(mode_rules(world) != nullptr, "new_game: the rules lack this mode");
    refresh(world);
    if (world.play_state().counts_waves) {
        world.wave = setup.wave;
        refresh(world);
    }
    settle_place(world);
    for (const RulesetHooks& ruleset : ruleset_hooks()) {
        if (ruleset.prepare != nullptr) {
            ruleset.prepare(world);
        }
    }
    if (auto* defeat = world.entities.try_get<Defeat>(world.director)) {
        defeat->had_cities = world.entities.count<City>() > 0;
    }
    world.input = Input::aiming_at(world.mode().field / 2);
    play_state_system(world);
    world.reactions.carry_over(world.events);
    world.events.clear();
    return world;
}

} // namespace flakfall
