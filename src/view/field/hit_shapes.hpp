#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// Outlines every hitbox and blast, in the colour of its side, and all land.
void draw_hit_shapes(const DrawContext& context);

/// Rings one entity if it is on the field, or outlines it if it is land.
void draw_selection(const DrawContext& context, Entity entity);

} // namespace flakfall::view
