#pragma once

#include "view/draw_context.hpp"
#include "view/siege/upgrade_cards.hpp"

namespace flakfall {

void draw_card(const DrawContext& context, TextMeasure& measure, const Card& card, Rect box,
               bool lit);

} // namespace flakfall
