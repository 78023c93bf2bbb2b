#pragma once

#include "view/draw_context.hpp"

#include <span>

namespace flakfall::view {

/// Draws a badge for each of `fires` on each standing turret, and lights the turret in its colour.
void draw_badges(const DrawContext& context, std::span<const Name> fires);

} // namespace flakfall::view
