#pragma once

#include "core/angle.hpp"
#include "core/clock.hpp"
#include "sim/components/body.hpp"
#include "sim/components/motion.hpp"

#include <utility>

namespace flakfall {

/// One tick of one entity's fall. The benchmark runs it over plain arrays too.
inline void fall(Transform& transform, Gravity& gravity, float ground) {
    if (transform.position.y >= ground) {
        return;
    }
    gravity.gained_speed += gravity.acceleration * tick_seconds;
    const float landing =
        std::min(transform.position.y + gravity.fall_speed() * tick_seconds, ground);
    transform.position.x += gravity.slope * (landing - transform.position.y);
    transform.position.y = landing;
    if (gravity.slope_of_heading != gravity.slope) {
        gravity.slope_of_heading = gravity.slope;
        gravity.heading = heading_of({gravity.slope, 1});
    }
    transform.rotation = gravity.heading;
}

} // namespace flakfall
