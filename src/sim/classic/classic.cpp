#include "sim/classic/classic.hpp"

#include "sim/classic/airspace.hpp"
#include "sim/classic/rounds.hpp"

namespace flakfall {
namespace {

void rule_rounds(const World& world, PlayState& play_state) {
    play_state.sky_is_full = is_sky_full(world);
    const auto* rounds = world.mode_part<Rounds>();
    if (rounds == nullptr) {
        return;
    }
    play_state.counts_waves = true;
    play_state.cease_fire = play_state.cease_fire || rounds->phase != RoundPhase::attack;
    play_state.score_multiplier = entry_for(rounds->multiplier, world.wave);
    play_state.turns = Turns{rounds->turn};
    for (std::size_t player = 0; player < most_players; ++player) {
        const PlayerRecord& record = rounds->players[player];
        const bool playing = &record == &rounds->record() && !record.out;
        play_state.turns->scores[player] = playing ? world.score : record.score;
    }
}

} // namespace

RulesetHooks classic_hooks() {
    return {rule_rounds};
}

} // namespace flakfall
