#include "core/angle.hpp"
#include "sim/components/motion.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void gravity_system(World& world) {
    const float ground = world.mode().ground;
    world.entities.each<Transform, Gravity>(
        Without<Inert>{}, [&](Transform& transform, Gravity& gravity) {
            if (transform.position.y >= ground) {
                return;
            }
            gravity.gained_speed += gravity.acceleration * tick_seconds;
            const float fall = gravity.fall_speed() * tick_seconds;
            const float landing = std::min(transform.position.y + fall, ground);
            transform.position.x += gravity.slope * (landing - transform.position.y);
            transform.position.y = landing;
            transform.rotation = heading_of({gravity.slope, 1});
        });
}

} // namespace flakfall
