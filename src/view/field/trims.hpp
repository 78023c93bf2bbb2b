#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// The variant of `image` that the entity with `serial` shows, or `image` if it has no variants.
Name variant_of(const Look& look, Name image, const World& world, Entity entity);

/// Adds a picture and its trims, the animated details on it. `serial` offsets the animation, so
/// that entities do not move in unison.
void add_with_trims(const DrawContext& context, const Picture& picture, Serial serial = 0);

} // namespace flakfall::view
