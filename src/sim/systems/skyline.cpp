#include "sim/components/threat.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void skyline_system(World& world) {
    const float skyline = world.mode().skyline;
    if (skyline <= 0) {
        return;
    }
    world.entities.each_in_order<Threat, Transform>(
        Without<Inert>{}, [&](Entity entity, const Threat&, const Transform& transform) {
            if (transform.previous_position.y < skyline && transform.position.y >= skyline) {
                world.report(EventKind::crossed, entity);
            }
        });
}

} // namespace flakfall
