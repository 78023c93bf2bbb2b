#pragma once

#include "sim/actions/fire.hpp"
#include "view/draw_context.hpp"

namespace flakfall {

/// On the overlay, at `pointer`. Its shape says whether a click would fire.
void draw_crosshair(const DrawContext& context, int player, Vec2 pointer,
                    const TurretChoice& choice);

} // namespace flakfall
