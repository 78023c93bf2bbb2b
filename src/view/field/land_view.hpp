#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// Draws each shape of land, with a bright edge that is `edge_width` units wide.
void draw_land(const DrawContext& context, float edge_width = 2);

} // namespace flakfall::view
