#include "sim/components/wind.hpp"

#include "core/angle.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/children.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/fuse.hpp"
#include "sim/components/gravity.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void wind_system(World& world) {
    const auto* wind = world.mode_part<Wind>();
    if (wind == nullptr) {
        return;
    }
    const float ground = world.mode().ground;
    const auto blow = [&](Transform& transform) {
        transform.position.x += wind->at(transform.position.y / ground) * tick_seconds;
    };
    world.entities.each<Transform, Gravity>(
        Without<Inert, Parent>{}, [&](Transform& transform, const Gravity& gravity) {
            if (transform.position.y < ground) {
                blow(transform);
                const Vec2 velocity = Vec2{gravity.slope, 1} * gravity.fall_speed() +
                                      Vec2{wind->at(transform.position.y / ground), 0};
                transform.rotation = heading_of(velocity);
            }
        });
    world.entities.each<Transform, Blast>(
        Without<Inert, Parent, Gravity, Flight>{},
        [&](Transform& transform, const Blast&) { blow(transform); });
    world.entities.each<Transform, Fuse>(
        Without<Inert, Parent, Gravity, Flight, Blast>{},
        [&](Transform& transform, const Fuse&) { blow(transform); });
}

} // namespace flakfall
