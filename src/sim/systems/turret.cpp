#include "core/angle.hpp"
#include "sim/components/motion.hpp"
#include "sim/family.hpp"
#include "sim/gunnery.hpp"
#include "sim/spawn.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void launch_shot(World& world, Entity turret, Name prefab, Vec2 from, Vec2 target) {
    const Entity shot = spawn(world, prefab, from);
    if (!world.entities.alive(shot)) {
        return;
    }
    world.entities.add(shot, Shot{turret});
    world.entities.add(shot, Owner{player_of(world, turret)});
    auto& transform = world.entities.get<Transform>(shot);
    transform.rotation = heading_of(target - from);
    transform.previous_rotation = transform.rotation;
    if (auto* flight = world.entities.try_get<Flight>(shot)) {
        flight->target = target;
        flight->has_target = true;
    }
}

void fire(World& world, Entity entity, Turret& turret, Vec2 target) {
    const Muzzle muzzle = next_muzzle(world, entity, target);
    launch_shot(world, entity, turret.fires, muzzle.tip, target);
    --turret.ammo_left;
    ++turret.shots_fired;
    ++world.statistics.shots;
    turret.reload_ticks = to_ticks(turret.reload);
    Event& event = world.report(EventKind::fired, entity);
    event.where = muzzle.tip;
    event.barrel = muzzle.barrel;
    event.amount = turret.ammo_left;
}

} // namespace

void turret_system(World& world) {
    world.entities.each_in_order<Fire, Turret>(
        [&](Entity entity, const Fire& command, Turret& turret) {
            if (refusal_of(world, entity) == Refusal::none) {
                fire(world, entity, turret, command.target);
            }
        });
    world.entities.remove_all<Fire>();
    world.entities.each<Turret>(
        [](Turret& turret) { turret.reload_ticks = std::max(turret.reload_ticks - 1, 0); });
}

} // namespace flakfall
