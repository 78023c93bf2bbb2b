#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// Fills a rectangle to `share`, in the colour for that share, with notches.
void draw_bar(DrawList& list, const Palette& colors, Rect bar, float share, int notched_parts,
              float opacity = 1);

void draw_health_bars(const DrawContext& context);

} // namespace flakfall::view
