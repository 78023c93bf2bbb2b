#include "sim/siege/launch.hpp"

#include "sim/actions/aim.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/own_random.hpp"
#include "sim/components/target.hpp"

#include <algorithm>

namespace flakfall {
namespace {

/// Folds a position that lies beyond an edge back into the field.
float reflected(float x, float width) {
    return std::clamp(x < 0 ? -x : x > width ? 2 * width - x : x, 0.0F, width);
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
    const Vec2 entry = order.start.value_or(
        Vec2{reflected(anchor + order.offset, width), -waves.entry_height - threat.lead_in});
    Random random = order.random;
    for (int member = 0; member < threat.pack; ++member) {
        const float across = random.between(-0.5F, 0.5F);
        const float up = random.share();
        const Vec2 scatter = Vec2{across, -up} * threat.pack_spread;
        const Entity entity = spawn(world, order.prefab, entry + scatter);
        if (!world.entities.alive(entity)) {
            return;
        }
        aim_at(world, entity, target + Vec2{scatter.x, 0});
        world.entities.add(entity, OwnRandom{random.split()});
        give_status(world, entity, order.elite, {});
        if (order.introduces && member == 0) {
            world.report(EventKind::introduced, entity);
        }
    }
}

} // namespace flakfall
