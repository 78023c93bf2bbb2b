#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// `medal` counts from 1. One that is not earned is only a shadow.
void add_medal(DrawList& list, const Look& look, int medal, Vec2 centre, float size,
               bool earned = true);

/// In the top right corner: the mission's clock, and how it stands against each medal.
void draw_mission_status(const DrawContext& context, TextMeasure& measure);

} // namespace flakfall::view
