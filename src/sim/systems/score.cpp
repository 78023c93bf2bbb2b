#include "sim/components/score.hpp"

#include "sim/components/target.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void score_system(World& world) {
    if (world.outcome != Outcome::playing) {
        return;
    }
    world.entities.each<Damaged, Target>(
        [&](const Damaged& damaged, const Target&) { world.statistics.damage += damaged.amount; });
    const int multiplier = world.play_state().score_multiplier;
    world.entities.each_in_order<Died, Score>([&](Entity entity, const Died& died,
                                                  const Score& score) {
        if (died.by.chain == 0 || died.where.y > score.lowest) {
            return;
        }
        Event& event = world.report(EventKind::scored, entity);
        event.by = died.by;
        event.by.chain = std::min(died.by.chain, world.mode().chain_limit);
        event.amount = std::int64_t{score.points} * event.by.chain * multiplier *
                       world.play_state().score_percent / 100;
        world.score += event.amount;
        ++world.statistics.kills;
        world.statistics.longest_chain = std::max(world.statistics.longest_chain, died.by.chain);
    });
}

} // namespace flakfall
