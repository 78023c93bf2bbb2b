#include "sim/components/gravity.hpp"

#include "sim/systems/systems.hpp"

#include <algorithm>

namespace flakfall {

void gravity_system(World& world) {
    const float ground = world.mode().ground;
    world.entities.each<Transform, Gravity>(
        Without<Inert>{}, [ground](Transform& transform, Gravity& gravity) {
            Vec2& position = transform.position;
            if (position.y < ground) {
                gravity.gained_speed += gravity.acceleration * tick_seconds;
                const float y = std::min(position.y + gravity.fall_speed() * tick_seconds, ground);
                position = {position.x + gravity.slope * (y - position.y), y};
                transform.rotation = gravity.heading();
            }
        });
}

} // namespace flakfall
