#pragma once

#include "draw/draw_list.hpp"

namespace flakfall {

/// Keeps a slow renderer on time by drawing less decoration. It changes draw lists, and never the
/// game.
class EffectsBudget {
public:
    /// After each frame: the seconds that drawing it took, and those that it may take.
    void observe(double took, double allowed);

    /// Drops decoration until the rest fits. What is about to go fades, so that nothing pops.
    void thin_out(DrawList& list);

private:
    static constexpr float unlimited = 100;

    float budget_ = unlimited; ///< In sheets covered.
    float wanted_ = 0;         ///< By the last list.
};

} // namespace flakfall
