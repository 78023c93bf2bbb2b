#pragma once

#include "core/name.hpp"
#include "core/vec2.hpp"

namespace flakfall {

struct Gravity {
    float speed = 0;
    float acceleration = 0;
    float slope = 0;
    float gained_speed = 0;
    float pace = 1;
    float heading = 180; ///< Worked out only when the slope changes, as that is slow.
    float slope_of_heading = 0;

    float fall_speed() const { return (speed + gained_speed) * pace; }
};

struct RotateToMouse {};

struct Flight {
    float speed = 0;
    Name bursts_into{};
    Name mark{};
    Vec2 target{};
    bool has_target = false;
};

} // namespace flakfall
