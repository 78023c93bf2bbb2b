#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// Draws each shape of land, with a bright edge that is `edge_width` units wide.
void draw_land(const DrawContext& context, float edge_width = 2);

/// Covers the edge of the ground wherever land stands on it. Call after the ground is drawn.
void draw_land_roots(const DrawContext& context);

} // namespace flakfall::view
