#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Wind {
    float speed = 0;
    float low = 100;

    /// The wind's speed to the right, at a share of the way from the top to the ground.
    float at(float depth) const { return speed * mix(1, low / 100, clamp01(depth)); }
};

ComponentType wind_component();

} // namespace flakfall
