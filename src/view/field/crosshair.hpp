#pragma once

#include "sim/actions/fire.hpp"
#include "view/draw_context.hpp"

namespace flakfall::view {

/// Draws a crosshair at `pointer` on the overlay. Its shape shows whether a click would fire.
void draw_crosshair(const DrawContext& context, int player, Vec2 pointer,
                    const TurretChoice& choice);

/// If land blocks the shot that a click would fire, marks on the field where the shot would burst.
void draw_blocked_shot(const DrawContext& context, Vec2 aim, const TurretChoice& choice);

/// A ring round the crosshair, which closes as the player's special charges.
void draw_special_charge(const DrawContext& context, int player, Vec2 pointer);

} // namespace flakfall::view
