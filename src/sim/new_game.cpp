#include "sim/new_game.hpp"

#include "sim/components/weapons.hpp"
#include "sim/family.hpp"
#include "sim/refresh.hpp"
#include "sim/spawn.hpp"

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
        const Entity entity = stand(world, prefab, static_cast<float>(place) + 0.5F);
        if (auto* turret = world.entities.try_get<Turret>(entity)) {
            turret->number = place + 1;
        }
    }
    for (int gap = 1; gap < mode.turrets; ++gap) {
        stand(world, mode.city, static_cast<float>(gap));
    }
}

} // namespace

World new_game(std::shared_ptr<const Rules> rules, const Setup& setup) {
    World world;
    world.rules = std::move(rules);
    world.setup = setup;
    expect(mode_rules(world) != nullptr, "new_game: the rules lack this mode");
    refresh(world);
    if (world.rule<Waves>() != nullptr) {
        world.wave = setup.wave;
        refresh(world);
    }
    lay_out(world);
    if (auto* defeat = world.entities.try_get<Defeat>(world.director)) {
        defeat->had_cities = world.entities.count<City>() > 0;
    }
    world.input = Input::aiming_at(world.mode().field / 2);
    world.events.clear();
    return world;
}

} // namespace flakfall
