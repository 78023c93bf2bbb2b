#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// Draws a medal; `medal` counts from 1. An unearned medal is drawn faintly.
void add_medal(DrawList& list, const Look& look, int medal, Vec2 centre, float size,
               bool earned = true);

/// Draws the mission's clock and its progress toward each medal in the top bar.
void draw_mission_status(const DrawContext& context, TextMeasure& measure);

} // namespace flakfall::view
