#include "sim/components/rotate_to_mouse.hpp"

#include "core/angle.hpp"
#include "sim/actions/players.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void rotate_to_mouse_system(World& world) {
    const auto face_the_aim = [&](Entity entity, Transform& transform, RotateToMouse&) {
        const Vec2 way = aim_of(world, player_of(world, entity)) - transform.position;
        // An aim exactly on the pivot has no direction, so the last one stays.
        transform.rotation = way == Vec2{} ? transform.previous_rotation : heading_of(way);
    };
    world.entities.each<Transform, RotateToMouse>(Without<Inert>{}, face_the_aim);
}

} // namespace flakfall
