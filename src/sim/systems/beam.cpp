#include "sim/components/beam.hpp"

#include "core/angle.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/land.hpp"
#include "sim/actions/nearby.hpp"
#include "sim/components/flight.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void beam_system(World& world) {
    Surroundings surroundings{world};
    world.entities.each_in_order<Beam, Transform>(
        Without<Inert>{}, [&](Entity entity, const Beam& beam, const Transform& transform) {
            const Vec2 from = transform.previous_position;
            const Vec2 aim = beam.has_target ? beam.target : from;
            const Vec2 way =
                aim != from ? normalized(aim - from) : direction_of(transform.rotation);
            Vec2 end = beam.range > 0 ? from + way * beam.range : aim;
            end = where_land_stops(world, from, end).value_or(end);
            int hits = 0;
            for (const Nearby& victim :
                 surroundings.along(from, end, beam.margin, opposite(beam.side), entity)) {
                strike(world, victim.entity, beam.damage,
                       cause_for_side(world, entity, beam.side, hits), from);
                if (++hits == beam.most) {
                    end = mix(from, end, victim.distance);
                    break;
                }
            }
            world.streaks.push_back({from, end, beam.streak});
            world.entities.ensure<Burst>(entity) = {beam.bursts_into, end};
        });
}

} // namespace flakfall
