#include "sim/components/arc.hpp"

#include "sim/actions/damage.hpp"
#include "sim/actions/nearby.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/fuse.hpp"
#include "sim/components/timer.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

/// Strikes the nearest victim that the arc has not yet struck. False if none is in range.
bool jump(World& world, Surroundings& surroundings, Entity entity, Arc& arc) {
    const Vec2 from = arc.struck.empty() ? world.position_of(entity) : arc.tip;
    for (const Nearby& victim : surroundings.around({from, arc.range}, opposite(arc.side), entity,
                                                    arc.struck.size() + 1)) {
        if (std::ranges::count(arc.struck, victim.entity) == 0) {
            strike(world, victim.entity, arc.damage,
                   cause_for_side(world, entity, arc.side, static_cast<int>(arc.struck.size())),
                   from);
            arc.struck.push_back(victim.entity);
            arc.tip = world.position_of(victim.entity);
            arc.ticks_to_wait = to_ticks(arc.delay);
            world.streaks.push_back({from, arc.tip, arc.streak, true});
            return true;
        }
    }
    return false;
}

bool has_a_life_of_its_own(const EntityManager& entities, Entity entity) {
    return entities.has<Flight>(entity) || entities.has<Blast>(entity) ||
           entities.has<Fuse>(entity) || entities.has<Timer>(entity) ||
           entities.has<Health>(entity);
}

} // namespace

void arc_system(World& world) {
    Surroundings surroundings{world};
    world.entities.each_in_order<Arc>(Without<Inert>{}, [&](Entity entity, Arc& arc) {
        const bool stays = has_a_life_of_its_own(world.entities, entity);
        arc.ticks_to_wait = std::max(arc.ticks_to_wait - 1, 0);
        while (!arc.is_spent && arc.ticks_to_wait == 0) {
            if (std::ssize(arc.struck) < arc.jumps && jump(world, surroundings, entity, arc)) {
                continue;
            }
            if (stays && arc.struck.empty()) {
                return;
            }
            arc.is_spent = true;
        }
        if (arc.is_spent && !stays) {
            remove_entity(world, entity);
        }
    });
}

} // namespace flakfall
