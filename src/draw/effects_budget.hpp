#pragma once

#include "draw/draw_list.hpp"

namespace flakfall {

/// The seconds that one frame took.
struct FrameTimes {
    double drawing = 0;
    /// Spent waiting, either for a slow graphics card or for the display or an outside frame limit.
    double presenting = 0;
};

/// Keeps a slow renderer on time by drawing less decoration. It changes draw lists, and never the
/// game.
class EffectsBudget {
public:
    /// Call after each frame, with the seconds that a frame may take. Waiting counts as slowness
    /// only where frames with hardly any decoration are quicker.
    void observe(FrameTimes took, double allowed);

    /// Drops decoration until the rest fits. What is about to go fades, so that nothing pops.
    void thin_out(DrawList& list);

private:
    static constexpr float unlimited = 100;

    float budget_ = unlimited;       ///< In sheets covered.
    float wanted_ = 0;               ///< By the last list.
    double plain_frame_seconds_ = 0; ///< A running mean over frames with hardly any decoration.
};

} // namespace flakfall
