#pragma once

#include "core/name.hpp"
#include "core/random.hpp"
#include "core/small_list.hpp"
#include "sim/input.hpp"

// The rules of a mode that is played in rounds, from tables with a value for each wave.

namespace flakfall {

using WaveTable = SmallList<int, 32>;

struct Barrage {
    Name missile{};
    Name bomb{};
    SmallList<Name, 4> fliers{};
    WaveTable missiles{};
    WaveTable bombs{};
    WaveTable delay{};
    WaveTable gate{};
    int entry_height = 0;
    int most_attackers = 1;
    int most_at_once = 1;
    int most_from_one = 1;
    int most_bombs = 1;
    int bomb_crowd = 1;
    int bomb_odds = 1;
    int bomb_weight = 1;
    Vec2 split_heights{};
    int split_blasts = 0;
    int most_cities = 1;
    int spare_turrets = 0;
    int fliers_from = 1;
    WaveTable flier_height{};
    int flier_range = 0;
    WaveTable flier_rest{};
    WaveTable flier_reload{};
    Vec2 flier_zone{};

    int missiles_left = 0;
    int bombs_left = 0;
    int cities_at_start = 0;
    int idle = 0; ///< In 256ths of a tick, before the attackers' next step.
    int flier_wait = 0;
    bool attackers_step = false;
    bool rushing = false;
    Random random{};
};

struct Airspace {
    int shots = 1;
    int shots_and_blasts = 1;
    int everything = 1;
};

enum class RoundPhase { waiting, siren, attack, mopping_up, shots, cities, rebuilding, ending };

/// What a player keeps while the other one plays.
struct PlayerRecord {
    std::int64_t score = 0;
    int wave = 0;
    std::uint64_t ruins = 0; ///< A bit for each city, oldest first.
    std::int64_t bonus_earned = 0;
    std::int64_t bonus_banked = 0;
    bool out = false;
};

struct Rounds {
    float siren = 0;
    WaveTable multiplier{1};
    int shot_points = 0;
    int shot_ticks = 1;
    int city_points = 0;
    int city_ticks = 1;
    int bonus_city = 0;
    float pause = 0;
    int ending_radius = 0;
    float ending = 0;

    RoundPhase phase = RoundPhase::waiting;
    int ticks = 0; ///< Since the phase began.
    int shots_counted = 0;
    int cities_counted = 0;
    bool earned_city = false;
    int turn = 0;
    std::array<PlayerRecord, most_players> players{};

    PlayerRecord& record() { return players[static_cast<std::size_t>(turn)]; }
    const PlayerRecord& record() const { return players[static_cast<std::size_t>(turn)]; }
};

} // namespace flakfall
