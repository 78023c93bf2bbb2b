#include "sim/components/orbit.hpp"

#include "sim/actions/hierarchy.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/spin.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void leave_orbits_system(World& world) {
    world.entities.each<Orbit, Transform>(
        Without<Inert>{},
        [](const Orbit& orbit, Transform& transform) { transform.position -= orbit.offset; });
}

void orbit_system(World& world) {
    EntityManager& entities = world.entities;
    entities.each_in_order<Orbit, Transform>(
        Without<Inert>{}, [&](Entity entity, Orbit& orbit, Transform& transform) {
            const bool begins = orbit.offset == Vec2{};
            orbit.angle = orbit.angle_after(tick_seconds);
            orbit.offset = direction_of(orbit.angle) * orbit.radius;
            transform.position += orbit.offset;
            transform.previous_position += begins ? orbit.offset : Vec2{};
            if ((entities.has<Gravity>(entity) || entities.has<Flight>(entity)) &&
                !entities.has<Spin>(entity)) {
                transform.rotation = heading_of(transform.position - transform.previous_position);
            }
            move_children(world, entity);
        });
}

} // namespace flakfall
