#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// The wind's velocity at a point of the field. Zero where there is no wind.
Vec2 wind_at(const World& world, Vec2 point);

/// Draws streaks that blow across the sky, longer and faster where the wind is stronger. A
/// `boldness` above 1 gives fewer and thicker streaks, for a miniature.
void draw_wind(const DrawContext& context, float boldness = 1);

} // namespace flakfall::view
