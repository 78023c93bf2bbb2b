#pragma once

#include "core/color.hpp"
#include "core/name.hpp"
#include "core/small_list.hpp"

// A mode is a prefab for one unseen entity, the director. A rule is in force when the director has
// its component, so no system needs to know which mode it serves.

namespace flakfall {

struct Mode {
    Vec2 field{1280, 720};
    float ground = 720;
    int turrets = 0;
    Name middle_turret{};
    Name outer_turret{};
    Name city{};
    float room = 0;
    int chain_limit = 1;
    int most_entities = 10000;
    int missiles = 0;
    Vec2 aim_from{};
    Vec2 aim_to{10'000, 10'000};
    bool difficulties = true;
    bool listed = true;
};

enum class WavePhase { waiting, opening, attack, tally, choice };

struct Waves {
    float opening = 0;
    float introduction = 0;
    float lull = 0;
    float calm = 0;
    float break_seconds = 0;
    float budget = 100;
    float supplies = 0;
    float spread = 0;
    float entry_height = 0;
    WavePhase phase = WavePhase::waiting;
    int ticks = 0;       ///< Since the phase began.
    int quiet_ticks = 0; ///< For which the sky has been empty.
};

struct Tally {
    int shot_points = 0;
    int city_points = 0;
    int shots = 0;
    int cities = 0;

    std::int64_t bonus() const {
        return std::int64_t{shots} * shot_points + std::int64_t{cities} * city_points;
    }
};

struct Defeat {
    bool had_cities = false;
};

struct Victory {
    int wave = 1;
};

struct Upgrades {
    int offers = 3;
    SmallList<Name, 4> offered{};
};

struct Salvage {
    int kills = 1;
};

struct Resupply {
    float after = 0;
    int ticks = 0;
};

struct Downpour {
    Name missile{};
    Name blast{};
    int missiles_a_blast = 1;
    float room = 0;
};

/// The seed is a date, written as 20270131.
struct Daily {
    int twists = 0;
};

struct Scenery {
    Name sky{};
    Name ground{};
    Name music{};
};

} // namespace flakfall
