#include "sim/siege/launch.hpp"

#include "sim/actions/aim.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/own_random.hpp"
#include "sim/components/target.hpp"
#include "sim/siege/entry.hpp"

#include <algorithm>

namespace flakfall {
namespace {

/// Folds a position that lies beyond an edge back into the field.
float reflected(float x, float width) {
    return std::clamp(x < 0 ? -x : x > width ? 2 * width - x : x, 0.0F, width);
}

/// A threat from the sea rises to a point half way to its target, and turns there.
void set_off(World& world, Entity entity, const Approach& approach, Vec2 target) {
    const Vec2 start = world.position_of(entity);
    const bool rises = approach.turn_height && *approach.turn_height < start.y - 1;
    if (approach.follows_line) {
        world.entities.add(entity, Course{start, target, approach.turn_height.value_or(0), rises});
    }
    if (!rises) {
        aim_at(world, entity, target);
        return;
    }
    auto& gravity = world.entities.get<Gravity>(entity);
    gravity.slope = (target.x - start.x) / 2 / (*approach.turn_height - start.y);
    gravity.downward = -1 / length({gravity.slope, 1});
}

} // namespace

void launch(World& world, const Waves& waves, const Launch& order) {
    if (!afford_scan<Target>(world)) {
        return;
    }
    const float width = world.mode().field.x;
    const TargetKind kind =
        order.aims_at != TargetKind::any ? order.aims_at : preference_of(world, order.prefab);
    const Vec2 target = order.start ? Vec2{order.lands_at, world.mode().ground}
                                    : choose_target(world, kind, order.target_roll);
    const float anchor = order.from == Anchor::target ? target.x
                         : order.from == Anchor::left ? 0
                                                      : width;
    const auto* listed = world.prefab_part<Threat>(order.prefab);
    const Threat threat = listed != nullptr ? *listed : Threat{};
    const Approach approach = approach_for(
        world, order,
        {reflected(anchor + order.offset, width), -waves.entry_height - threat.lead_in}, target);
    Random random = order.random;
    for (int member = 0; member < threat.pack; ++member) {
        const float across = random.between(-0.5F, 0.5F);
        const float up = random.share();
        const Vec2 scatter = Vec2{across, -up} * threat.pack_spread;
        const Entity entity = spawn(world, order.prefab, approach.start + scatter);
        if (!world.entities.alive(entity)) {
            return;
        }
        set_off(world, entity, approach, target + Vec2{scatter.x, 0});
        world.entities.add(entity, OwnRandom{random.split()});
        give_status(world, entity, order.elite, {});
        if (order.introduces && member == 0) {
            world.report(EventKind::introduced, entity);
        }
    }
}

} // namespace flakfall
