#pragma once

#include "core/random.hpp"
#include "sim/classic/wave_table.hpp"
#include "sim/world.hpp"

namespace flakfall {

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
    int idle = 0; ///< The time before the attackers' next step, in 256ths of a tick.
    int flier_wait = 0;
    bool attackers_step = false;
    bool rushing = false;
    Random random{};
};

ComponentType barrage_component();

/// Launches a round's attackers, and says on which ticks they step.
void barrage_system(World& world);

} // namespace flakfall
