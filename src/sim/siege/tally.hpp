#pragma once

#include "sim/rules/component_type.hpp"

#include <cstdint>

namespace flakfall {

struct Tally {
    int shot_points = 0;
    int city_points = 0;
    int shots = 0;
    int cities = 0;

    std::int64_t bonus() const {
        return std::int64_t{shots} * shot_points + std::int64_t{cities} * city_points;
    }
};

ComponentType tally_component();

} // namespace flakfall
