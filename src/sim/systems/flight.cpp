#include "sim/components/flight.hpp"

#include "core/angle.hpp"
#include "core/shapes.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"

#include <utility>

namespace flakfall {

namespace {

/// Keeps a shot's target ahead of it while its player holds the trigger, and in the field.
void follow_trigger(const World& world, Entity shot, Vec2 position, Flight& flight) {
    const bool is_down = world.input.players[static_cast<std::size_t>(player_of(world, shot))].held;
    const bool was_held = std::exchange(flight.is_held, is_down);
    if (was_held && (!is_down || !Rect{{}, world.mode().field}.contains(position))) {
        flight.target = position;
    } else if (is_down && !was_held) {
        flight.target =
            position + normalized(flight.target - position) * length(world.mode().field);
    }
    flight.flies_free = !is_down;
}

} // namespace

void flight_system(World& world) {
    world.entities.each_in_order<Transform, Flight>(
        Without<Inert>{}, [&](Entity entity, Transform& transform, Flight& flight) {
            if (flight.until_release && !flight.flies_free && flight.has_target &&
                world.entities.has<Shot>(entity)) {
                follow_trigger(world, entity, transform.position, flight);
            }
            if (flight.has_target && transform.position != flight.target) {
                transform.rotation = heading_of(flight.target - transform.position);
                transform.position =
                    move_toward(transform.position, flight.target, flight.speed * tick_seconds);
            }
            if (!flight.has_target || transform.position == flight.target) {
                world.entities.ensure<Burst>(entity) = {flight.bursts_into, transform.position};
            }
        });
}

} // namespace flakfall
