#pragma once

#include <algorithm>

namespace flakfall::app {

/// Says when the next frame may begin. Times are seconds.
class FramePacer {
public:
    /// The time at which the next frame may begin. `cap` is in frames a second; 0 is the display's
    /// rate.
    double next_frame(double frame_began, int cap, double display_rate, bool vsync) {
        // With vsync, the timer runs slightly fast, so it sets the pace only where vsync does not.
        const bool display_paces = vsync && (cap == 0 || cap >= display_rate);
        const double period = display_paces
                                  ? 0.98 / display_rate
                                  : 1 / (cap > 0 ? std::max(cap, lowest_cap) : display_rate);
        return next_ = std::max(next_ + period, frame_began);
    }

private:
    static constexpr int lowest_cap = 15; // Longer frames would count as stalls, and slow the game.

    double next_ = 0;
};

} // namespace flakfall::app
