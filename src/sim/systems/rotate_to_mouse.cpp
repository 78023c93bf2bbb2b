#include "core/angle.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/components/motion.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void rotate_to_mouse_system(World& world) {
    world.entities.each<Transform, RotateToMouse>(
        Without<Inert>{}, [&](Entity entity, Transform& transform, RotateToMouse&) {
            const Vec2 aim = aim_of(world, player_of(world, entity));
            // An aim exactly on the pivot has no direction, so the last one stays.
            transform.rotation = aim == transform.position ? transform.previous_rotation
                                                           : heading_of(aim - transform.position);
        });
}

} // namespace flakfall
