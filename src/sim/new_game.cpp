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
        stand(world, prefab, static_cast<float>(place) + 0.5F);
    }
    for (int gap = 1; gap < mode.turrets; ++gap) {
        stand(world, mode.city, static_cast<float>(gap));
    }
}

/// From the left, whether they stand in the row or are the mode's children.
void number_turrets(World& world) {
    std::vector<Entity> turrets;
    world.entities.each_in_order<Turret>(
        [&](Entity entity, Turret&) { turrets.push_back(entity); });
    std::ranges::stable_sort(turrets, {},
                             [&](Entity entity) { return world.position_of(entity).x; });
    int number = 0;
    for (const Entity entity : turrets) {
        world.entities.get<Turret>(entity).number = ++number <= most_turrets ? number : 0;
    }
}

} // namespace

World new_game(std::shared_ptr<const Rules> rules, const Setup& setup) {
    World world;
    world.rules = std::move(rules);
    world.setup = setup;
    expect(mode_rules(world) != nullptr, "new_game: the rules lack this mode");
    refresh(world);
    if (world.rule<Waves>() != nullptr || world.rule<Rounds>() != nullptr) {
        world.wave = setup.wave;
        refresh(world);
    }
    lay_out(world);
    number_turrets(world);
    if (auto* defeat = world.entities.try_get<Defeat>(world.director)) {
        defeat->had_cities = world.entities.count<City>() > 0;
    }
    world.input = Input::aiming_at(world.mode().field / 2);
    world.events.clear();
    return world;
}

} // namespace flakfall
