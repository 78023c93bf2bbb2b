#pragma once

#include "draw/draw_list.hpp"

namespace flakfall {

/// The seconds that one frame took.
struct FrameTimes {
    double drawing = 0;
    /// Spent waiting, either for a slow graphics card or for the display or an outside frame limit.
    double presenting = 0;
};

/// Keeps a slow renderer on time by drawing less decoration. Only draw lists change, never the
/// game.
class EffectsBudget {
public:
    /// Adjusts the budget after each frame. `allowed` is the seconds that a frame may take. Time
    /// spent presenting counts as slowness only if frames with hardly any decoration are quicker.
    void observe(FrameTimes took, double allowed);

    /// Drops decoration until the rest fits. What is about to go fades, so that nothing pops.
    void thin_out(DrawList& list);

private:
    static constexpr float unlimited = 100;

    /// The area of decoration allowed, in multiples of the draw list's area.
    float budget_ = unlimited;
    float wanted_ = 0;               ///< The area of decoration in the last list, before thinning.
    double plain_frame_seconds_ = 0; ///< A running mean over frames with hardly any decoration.
};

} // namespace flakfall
