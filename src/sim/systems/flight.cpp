#include "sim/components/flight.hpp"

#include "core/angle.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void flight_system(World& world) {
    world.entities.each_in_order<Transform, Flight>(
        Without<Inert>{}, [&](Entity entity, Transform& transform, const Flight& flight) {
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
