#pragma once

#include "core/angle.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Orbit {
    float radius = 0;
    float period = 1;
    bool clockwise = true;
    float angle = 0;
    Vec2 offset{}; ///< The entity's offset from the centre, as last applied.

    float angle_after(float seconds) const {
        return wrap_degrees(angle + (clockwise ? 360.0F : -360.0F) * seconds / period);
    }
};

ComponentType orbit_component();

} // namespace flakfall
