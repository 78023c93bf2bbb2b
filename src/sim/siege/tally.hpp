#pragma once

#include "sim/world.hpp"

#include <cstdint>

namespace flakfall {

struct Tally {
    int shot_points = 0;
    int city_points = 0;
    float city_share = 0;
    int city_scrap = 0;

    std::int64_t score_before = 0; ///< The score when the wave began.
    std::int64_t scrap_before = 0; ///< The scrap earned when the wave began.
    std::int64_t each_city = 0;    ///< The points for each city, in the wave just cleared.
    std::int64_t scrap_won = 0;    ///< The scrap won during the wave just cleared.
    int shots = 0;
    int cities = 0;

    std::int64_t bonus() const { return std::int64_t{shots} * shot_points + cities * each_city; }
};

ComponentType tally_component();

/// Notes the score and the scrap as a wave begins.
void open_tally(World& world);

/// Pays the points and the scrap for a cleared wave, and returns the points.
std::int64_t pay_tally(World& world);

} // namespace flakfall
