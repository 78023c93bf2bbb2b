#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// Draws an entity whose sprite has no image, as in a replay without its mod: the outline of
/// `picture`, and a disc for the entity's hitbox. A blast is a disc of its reach.
void draw_plain_shape(const DrawContext& context, Entity entity, const Picture& picture);

} // namespace flakfall::view
