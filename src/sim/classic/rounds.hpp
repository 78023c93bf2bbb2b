#pragma once

#include "sim/classic/wave_table.hpp"
#include "sim/world.hpp"

#include <array>
#include <cstdint>

namespace flakfall {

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

ComponentType rounds_component();

/// Runs each round from its siren to the next turn, or the end.
void rounds_system(World& world);

} // namespace flakfall
