#include "sim/components/pixel_units.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void score_system(World& world) {
    if (world.outcome != Outcome::playing) {
        return;
    }
    world.entities.each<Damaged, Target>([&](const Damaged& damaged, const Target&) {
        world.statistics.damage =
            std::min(world.statistics.damage + damaged.amount, Goal::no_limit);
    });
    const auto* rounds = world.rule<Rounds>();
    const int multiplier = rounds != nullptr ? entry_for(rounds->multiplier, world.wave) : 1;
    world.entities.each_in_order<Died, Score>([&](Entity entity, const Died& died,
                                                  const Score& score) {
        if (died.by.chain == 0 || died.where.y > score.lowest) {
            return;
        }
        Event& event = world.report(EventKind::scored, entity);
        event.by = died.by;
        event.by.chain = std::min(died.by.chain, world.mode().chain_limit);
        event.amount = std::int64_t{score.points} * event.by.chain * multiplier;
        world.score += event.amount;
        ++world.statistics.kills;
        world.statistics.longest_chain = std::max(world.statistics.longest_chain, died.by.chain);
    });
}

} // namespace flakfall
