#include "sim/controllers/beam.hpp"

#include "core/shapes.hpp"
#include "sim/actions/abilities.hpp"
#include "sim/actions/aim.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/land.hpp"
#include "sim/components/laser.hpp"

namespace flakfall {
namespace {

constexpr Name beaming{"beam"};

/// The entity that takes a blow aimed at `victim`: a live child with a hitbox, such as a shield, or
/// else the victim.
Entity outermost(const World& world, Entity victim) {
    Entity struck = victim;
    for_each_child(world, victim, [&](Entity child) {
        if (world.entities.has<Hitbox>(child) && !world.entities.has<Inert>(child)) {
            struck = child;
        }
    });
    return struck;
}

void fire_when_ready(World& world, Entity entity) {
    const Vec2 position = world.position_of(entity);
    if (is_ready(world, entity, beaming) && !world.entities.has<Charge>(entity) &&
        Rect{{}, world.mode().field}.contains(position)) {
        begin_charge(world, entity, beaming, choose_victim(world, entity));
    }
    const std::optional<Charge> charge = advance_charge(world, entity, beaming);
    if (charge && world.entities.alive(charge->victim)) {
        const auto* hitbox = world.entities.try_get<Hitbox>(charge->victim);
        const Vec2 centre = world.position_of(charge->victim);
        const std::optional<Vec2> stop = where_land_stops(
            world, position, move_toward(centre, position, hitbox != nullptr ? hitbox->radius : 1));
        const Vec2 target = stop.value_or(centre);
        if (!stop) {
            strike(world, outermost(world, charge->victim),
                   world.entities.get<Laser>(entity).damage, cause_of(world, entity, 0), position);
        }
        show_ray(world, entity, target, to_ticks(world.entities.get<Laser>(entity).shown));
        world.report(EventKind::fired, entity).where = target;
    }
}

void lose_charge(World& world, Entity entity) {
    if (world.entities.has<Charge>(entity)) {
        world.entities.remove<Charge>(entity);
        start_rest(world, entity, beaming);
    }
}

void rest_from_beaming(World& world, Entity entity) {
    start_rest(world, entity, beaming);
}

} // namespace

Controller beam_controller() {
    return {.key = "beam",
            .help = "Locks on to a target, and strikes it at once when charged. Any damage spoils "
                    "the charge.",
            .needs = needing<Laser>(),
            .abilities = {"beam"},
            .on_tick = fire_when_ready,
            .on_damage = lose_charge,
            .on_revival = rest_from_beaming};
}

} // namespace flakfall
