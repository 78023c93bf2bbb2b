#pragma once

#include "view/draw_context.hpp"
#include "view/siege/card_description.hpp"

namespace flakfall::view {

void draw_card(const DrawContext& context, TextMeasure& measure, const CardDescription& card,
               Rect box, bool lit);

} // namespace flakfall::view
