#include "sim/controllers/ward.hpp"

#include "sim/actions/hierarchy.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/weak_point.hpp"

namespace flakfall {
namespace {

void follow_weak_points(World& world, Entity entity) {
    bool any_lives = false;
    for_each_child(world, entity, [&](Entity child) {
        any_lives = any_lives ||
                    (world.entities.has<WeakPoint>(child) && !world.entities.has<Inert>(child));
    });
    world.entities.get<Guard>(entity).raised = any_lives;
}

} // namespace

Controller ward_controller() {
    return {.key = "ward",
            .help = "Keeps its guard up for as long as a child that is a weak point lives.",
            .needs = needing<Guard>(),
            .on_tick = follow_weak_points};
}

} // namespace flakfall
