#include "sim/actions/damage.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/beam.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/fuse.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

namespace {

void pass_on_calibre(World& world, Entity shot, Entity made) {
    if (const auto* calibre = world.entities.try_get<Calibre>(shot);
        calibre != nullptr && world.entities.alive(made)) {
        world.entities.get<Transform>(made).inherited_scale = calibre->scale;
        world.entities.add(made, Calibre{*calibre});
    }
}

/// Reports that a `Round` has arrived: at its aim, if the shot flew on past. A shot that became a
/// mine hands the round to the mine instead.
void end_round(World& world, Entity shot, Entity made, Vec2 where) {
    const auto* round = world.entities.try_get<Round>(shot);
    if (round == nullptr) {
        return;
    }
    if (world.entities.has<Fuse>(made)) {
        world.entities.add(made, Round{where});
        return;
    }
    const auto* flight = world.entities.try_get<Flight>(shot);
    const auto* beam = world.entities.try_get<Beam>(shot);
    const bool goes_on =
        (flight != nullptr && flight->beyond > 0) || (beam != nullptr && beam->range > 0);
    world.report(EventKind::arrived, shot).where = goes_on ? round->aim : where;
}

} // namespace

void burst_system(World& world) {
    world.entities.each_in_order<Burst>(Without<Inert>{}, [&](Entity entity, const Burst& burst) {
        const Entity made = spawn(world, burst.into, burst.where);
        give_credit(world, made, credit_of(world, entity));
        pass_on_calibre(world, entity, made);
        end_round(world, entity, made, burst.where);
        remove_entity(world, entity);
    });
    world.entities.remove_all<Burst>();
}

} // namespace flakfall
