#include "sim/components/pierce.hpp"

#include "sim/actions/blasts.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/nearby.hpp"
#include "sim/components/flight.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void pierce_system(World& world) {
    Surroundings surroundings{world};
    world.entities.each_in_order<Pierce, Transform>(
        Without<Inert>{}, [&](Entity entity, Pierce& pierce, const Transform& path) {
            const Vec2 from = path.previous_position;
            for (const Nearby& victim : surroundings.along(from, path.position, pierce.margin,
                                                           opposite(pierce.side), entity)) {
                if (world.runaway || !record_hit(world, entity, victim.entity)) {
                    continue;
                }
                strike(world, victim.entity, pierce.damage,
                       cause_for_side(world, entity, pierce.side, pierce.hits), from);
                if (++pierce.hits >= pierce.most) {
                    const auto* flight = world.entities.try_get<Flight>(entity);
                    world.entities.ensure<Burst>(entity) = {
                        flight != nullptr ? flight->bursts_into : Name{},
                        mix(from, path.position, victim.distance)};
                    break;
                }
            }
        });
}

} // namespace flakfall
