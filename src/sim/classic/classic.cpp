#include "sim/classic/classic.hpp"

#include "sim/classic/airspace.hpp"
#include "sim/classic/rounds.hpp"

namespace flakfall {
namespace {

void rule_rounds(const World& world, Rulings& rulings) {
    rulings.sky_is_full = is_sky_full(world);
    const auto* rounds = world.rule<Rounds>();
    if (rounds == nullptr) {
        return;
    }
    rulings.counts_waves = true;
    rulings.cease_fire = rulings.cease_fire || rounds->phase != RoundPhase::attack;
    rulings.score_multiplier = entry_for(rounds->multiplier, world.wave);
    rulings.turns = Turns{rounds->turn};
    for (std::size_t player = 0; player < most_players; ++player) {
        const PlayerRecord& record = rounds->players[player];
        const bool playing = &record == &rounds->record() && !record.out;
        rulings.turns->scores[player] = playing ? world.score : record.score;
    }
}

} // namespace

Ruleset classic_ruleset() {
    return {rule_rounds};
}

} // namespace flakfall
