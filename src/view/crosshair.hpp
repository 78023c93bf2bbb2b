#pragma once

#include "sim/gunnery.hpp"
#include "view/stage.hpp"

namespace flakfall {

/// On the overlay, at `pointer`. Its shape says whether a click would fire, and the power-ups' time
/// runs out beside it.
void draw_crosshair(const Stage& stage, int player, Vec2 pointer, const TurretChoice& choice);

} // namespace flakfall
