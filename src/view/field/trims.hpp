#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// The image that an entity shows for that one: itself, or one of its variants.
Name variant_of(const Look& look, Name image, Serial serial);

/// Adds a picture together with whatever moves on it. Those of different `serial` are out of step.
void add_with_trims(const DrawContext& context, const Picture& picture, Serial serial = 0);

} // namespace flakfall::view
