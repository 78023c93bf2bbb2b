#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// Marks where each threat from a side is coming in, and where each from the sea broke the surface
/// and will turn.
void draw_entry_marks(const DrawContext& context);

} // namespace flakfall::view
