#include "core/angle.hpp"
#include "sim/actions/fire.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void fire(World& world, Entity entity, Turret& turret, Vec2 target) {
    const Muzzle muzzle = next_muzzle(world, entity, target);
    launch_burst(world, entity, turret, muzzle.tip, target);
    turret.ammo_left -= ++turret.shots_fired % turret.pulses == 0 ? turret.cost : 0;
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
                play_state_system(world); // The shot may have filled the sky.
            }
        });
    world.entities.remove_all<Fire>();
    world.entities.each<Turret>(
        [](Turret& turret) { turret.reload_ticks = std::max(turret.reload_ticks - 1, 0); });
}

} // namespace flakfall
