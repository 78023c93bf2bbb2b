#include "sim/systems/gravity.hpp"

#include "sim/systems/systems.hpp"

namespace flakfall {

void gravity_system(World& world) {
    const float ground = world.mode().ground;
    world.entities.each<Transform, Gravity>(
        Without<Inert>{},
        [ground](Transform& transform, Gravity& gravity) { fall(transform, gravity, ground); });
}

} // namespace flakfall
