#pragma once

#include "core/angle.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Gravity {
    float speed = 0;
    float acceleration = 0;
    float slope = 0;
    float gained_speed = 0;
    float pace = 1;
    /// The share of the speed that goes downward: 1 unless a `Course` is followed, and below 0
    /// while that rises.
    float downward = 1;
    float known_slope = 0;
    float known_heading = 180;

    float fall_speed() const { return (speed + gained_speed) * pace * downward; }

    /// The direction of the fall, in degrees. Slow to compute, so cached until the slope changes.
    float heading() {
        if (known_slope != slope) {
            known_slope = slope;
            known_heading = heading_of({slope, 1});
        }
        return known_heading;
    }
};

ComponentType gravity_component();

} // namespace flakfall
