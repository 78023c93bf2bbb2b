#pragma once

#include "view/draw_context.hpp"

namespace flakfall {

/// Outlines every hitbox and blast, in the colour of its side.
void draw_hit_shapes(const Stage& stage);

/// Rings one entity, if it is on the field.
void draw_selection(const Stage& stage, Entity entity);

} // namespace flakfall
