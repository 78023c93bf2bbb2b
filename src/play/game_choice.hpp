#pragma once

#include "core/date.hpp"
#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

#include <optional>
#include <vector>

namespace flakfall::play {

/// What the player has chosen for the next game.
struct GameChoice {
    Name mode{};
    Name difficulty{};
    int players = 1;
    Name mission{};
    std::optional<int> wave{}; ///< A game that starts at a chosen wave is not scored.
    std::optional<std::uint64_t> seed{};
    std::optional<Date> date{}; ///< The day of a daily game; today if unset.
    Name bot{};
    Name battery{};
    int alert = 0;
    std::vector<Name> locked{}; ///< The cards that are not unlocked yet.
    Name place{};               ///< A game that starts in a chosen place is not scored.
    Name second_battery{};
};

/// The `Setup` for a choice. Whatever a mission or a daily mode fixes overrides the choice.
/// `usual_difficulty` is for a mode that offers no difficulties, and `fresh_seed` for a game with
/// no other seed.
Setup setup_for(const GameChoice& choice, const Rules& rules, Name usual_difficulty,
                std::uint64_t fresh_seed);

std::int64_t seconds_since_1970();

} // namespace flakfall::play
