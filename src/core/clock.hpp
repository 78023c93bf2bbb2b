#pragma once

#include <algorithm>

namespace flakfall {

constexpr int ticks_per_second = 60;
constexpr float tick_seconds = 1.0F / ticks_per_second;

/// The nearest whole number of ticks to a duration that is not negative.
constexpr int to_ticks(float seconds) {
    return (static_cast<int>(seconds * (2 * ticks_per_second)) + 1) / 2;
}

constexpr float to_seconds(int ticks) {
    return static_cast<float>(ticks) / ticks_per_second;
}

/// Turns the uneven time between frames into whole ticks.
class FixedStepClock {
public:
    /// Time beyond this in one frame is a stall, and is dropped rather than caught up with.
    static constexpr double longest_frame_seconds = 0.1;

    /// How many ticks are due after a frame of `seconds`, when the game runs at `speed`.
    constexpr int advance(double seconds, double speed = 1) {
        owed_ += std::clamp(seconds, 0.0, longest_frame_seconds) * speed * ticks_per_second;
        const int due = static_cast<int>(owed_);
        owed_ -= due;
        return due;
    }

    /// How far the frame is from the tick before last to the last tick, 0 to 1.
    constexpr float blend() const { return static_cast<float>(owed_); }

private:
    double owed_ = 0;
};

} // namespace flakfall
