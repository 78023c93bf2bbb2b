#pragma once

#include "core/angle.hpp"
#include "core/clock.hpp"

#include <cmath>

namespace flakfall {

/// A jolt of the field, which swings back once. A tremble would make every lit window flash, so
/// there are never more than three swings a second.
class Shake {
public:
    void jolt(float reach, float heading) {
        if (seconds_ >= shortest_gap ? reach > left() : reach > 2 * reach_) {
            reach_ = reach;
            way_ = direction_of(heading);
            seconds_ = 0;
        }
    }

    /// Moves it on by one tick.
    void advance() { seconds_ = std::min(seconds_ + tick_seconds, lasts); }

    Vec2 offset() const {
        return way_ * (left() * -direction_of(360 * swings_a_second * seconds_).y);
    }

private:
    static constexpr float lasts = 0.55F;
    static constexpr float shortest_gap = 0.4F;
    static constexpr float swings_a_second = 2.8F;

    float left() const {
        const float share = 1 - seconds_ / lasts;
        return reach_ * share * share * share;
    }

    float reach_ = 0;
    float seconds_ = lasts;
    Vec2 way_;
};

} // namespace flakfall
