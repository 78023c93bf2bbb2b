#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Victory {
    int wave = 1;
    int city_points = 0;

    int cities = 0; ///< The cities that stood when the game was won.

    std::int64_t bonus() const { return std::int64_t{cities} * city_points; }
};

ComponentType victory_component();

} // namespace flakfall
