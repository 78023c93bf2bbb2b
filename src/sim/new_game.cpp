#include "sim/new_game.hpp"

#include "sim/actions/hierarchy.hpp"
#include "sim/actions/players.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/city.hpp"
#include "sim/components/defeat.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/components/owner.hpp"
#include "sim/components/turret.hpp"
#include "sim/components/warhead.hpp"
#include "sim/rules/ruleset_hooks.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

bool is_middle(int place, int turrets) {
    return turrets > 2 && (place == turrets / 2 || place == (turrets - 1) / 2);
}

/// `places` counts turret spacings from the left edge.
Entity stand(World& world, Name prefab, float places) {
    const Mode& mode = world.mode();
    const auto turrets = static_cast<float>(mode.turrets);
    const Entity entity = spawn(world, prefab, {places * mode.field.x / turrets, mode.ground});
    const float spacing = mode.field.x / turrets;
    if (world.entities.alive(entity) && spacing < mode.room) {
        world.entities.get<Transform>(entity).inherited_scale = spacing / mode.room;
        snap_children(world, entity);
    }
    return entity;
}

void lay_out(World& world) {
    const Mode& mode = world.mode();
    for (int place = 0; place < mode.turrets; ++place) {
        const Name prefab = is_middle(place, mode.turrets) ? mode.middle_turret : mode.outer_turret;
        stand(world, prefab, static_cast<float>(place) + 0.5F);
    }
    for (int gap = 1; gap < mode.turrets; ++gap) {
        stand(world, mode.city, static_cast<float>(gap));
    }
}

/// Numbers every turret from the left. Players who do not take turns get a side each.
void hand_out_turrets(World& world) {
    const std::vector<Entity> turrets = from_the_left<Turret>(world);
    const int sides = world.sides();
    int place = 0;
    for (const Entity entity : turrets) {
        if (sides > 1) {
            world.entities.ensure<Owner>(entity).player =
                place * sides / static_cast<int>(turrets.size());
        }
        world.entities.get<Turret>(entity).number = ++place <= most_turrets ? place : 0;
    }
}

} // namespace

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
    lay_out(world);
    hand_out_turrets(world);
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
