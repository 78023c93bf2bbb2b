#include "sim/components/homing.hpp"

#include "core/angle.hpp"
#include "sim/actions/nearby.hpp"
#include "sim/components/flight.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void homing_system(World& world) {
    Surroundings surroundings{world};
    world.entities.each_in_order<Homing, Flight, Transform>(
        Without<Inert>{},
        [&](Entity entity, Homing& homing, Flight& flight, const Transform& transform) {
            if (!flight.has_target || homing.ticks >= to_ticks(homing.seconds)) {
                return;
            }
            if (homing.ticks++ == 0) {
                homing.heading = heading_of(flight.target - transform.position);
            }
            const auto has_prey = [&] {
                return world.entities.alive(homing.prey) && !world.entities.has<Inert>(homing.prey);
            };
            for (const Vec2 centre : {flight.target, transform.position}) {
                if (!has_prey()) {
                    const auto found = surroundings.around({centre, homing.range},
                                                           opposite(homing.side), entity, 1);
                    homing.prey = found.empty() ? Entity{} : found[0].entity;
                }
            }
            if (!has_prey()) {
                return;
            }
            const Vec2 way = world.position_of(homing.prey) - transform.position;
            const float sharpest = homing.turn * tick_seconds;
            homing.heading = wrap_degrees(
                homing.heading +
                std::clamp(turn_between(homing.heading, heading_of(way)), -sharpest, sharpest));
            flight.target = transform.position + direction_of(homing.heading) * length(way);
        });
}

} // namespace flakfall
