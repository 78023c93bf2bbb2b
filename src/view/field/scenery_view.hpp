#pragma once

#include "view/effects/fireballs.hpp"

namespace flakfall::view {

void draw_sky(const DrawContext& context);

/// Draws the ground, and the light that fires cast on it.
void draw_ground(const DrawContext& context, const Fireballs& fireballs);

} // namespace flakfall::view
