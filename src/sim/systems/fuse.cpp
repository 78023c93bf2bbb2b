#include "sim/components/fuse.hpp"

#include "sim/actions/nearby.hpp"
#include "sim/components/flight.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void fuse_system(World& world) {
    Surroundings surroundings{world};
    world.entities.each_in_order<Fuse, Transform>(
        Without<Inert>{}, [&](Entity entity, Fuse& fuse, const Transform& path) {
            if (fuse.ticks < to_ticks(fuse.arms_after)) {
                ++fuse.ticks;
                return;
            }
            const auto met = surroundings.along(path.previous_position, path.position, fuse.range,
                                                opposite(fuse.side), entity);
            if (!met.empty()) {
                const auto* flight = world.entities.try_get<Flight>(entity);
                world.entities.ensure<Burst>(entity) = {
                    fuse.bursts_into || flight == nullptr ? fuse.bursts_into : flight->bursts_into,
                    mix(path.previous_position, path.position, met[0].distance)};
            }
        });
}

} // namespace flakfall
