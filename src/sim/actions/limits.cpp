#include "sim/actions/limits.hpp"

#include "sim/components/children.hpp"
#include "sim/components/explosion.hpp"
#include "sim/components/timer.hpp"

namespace flakfall {

namespace {

/// The most numerous prefab that qualifies, or the empty name.
template <typename Condition>
Name commonest(const std::map<Name, int>& counts, Condition qualifies) {
    Name found;
    int most = 0;
    for (const auto& [prefab, count] : counts) {
        if (count > most && qualifies(prefab)) {
            found = prefab;
            most = count;
        }
    }
    return found;
}

} // namespace

std::map<Name, int> count_prefabs(const World& world) {
    std::map<Name, int> counts;
    world.entities.each<Origin>(Without<Parent>{},
                                [&](const Origin& origin) { ++counts[origin.prefab]; });
    return counts;
}

void stop_for_lack_of_room(World& world, Entity entity, const LeftOut& left_out) {
    if (!world.runaway && world.mode().stops_when_full) {
        world.runaway = entity == world.director ? world.setup.mode : world.prefab_of(entity);
        world.left_out = left_out;
    }
}

void stop_runaway(World& world) {
    if (world.runaway) {
        return;
    }
    const std::map<Name, int> counts = count_prefabs(world);
    const Name crowd = commonest(counts, [](Name) { return true; });
    // A death leaves only one explosion, so for a crowd of explosions blame the prefab that dies.
    const Name dying = commonest(counts, [&](Name prefab) {
        const auto* explosion = world.prefab_part<Explosion>(prefab);
        return explosion != nullptr && explosion->prefab == crowd;
    });
    const auto* timer = world.prefab_part<Timer>(crowd);
    const bool breeds = timer != nullptr && timer->spawn == crowd;
    world.runaway = dying && !breeds ? dying : crowd;
}

} // namespace flakfall
