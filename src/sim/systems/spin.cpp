#include "sim/components/spin.hpp"

#include "core/angle.hpp"
#include "sim/systems/systems.hpp"

#include <utility>

namespace flakfall {

void spin_system(World& world) {
    world.entities.each<Spin, Transform>(Without<Inert>{}, [](Spin& spin, Transform& transform) {
        const float from = std::exchange(spin.has_begun, true) ? spin.angle : transform.rotation;
        spin.angle = wrap_degrees(from + spin.speed * tick_seconds);
        transform.rotation = spin.angle;
    });
}

} // namespace flakfall
