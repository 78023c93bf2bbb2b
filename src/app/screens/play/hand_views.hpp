#pragma once

#include "app/screens/play/shop_buttons.hpp"
#include "view/siege/build_summary.hpp"

#include <vector>

namespace flakfall::app {

/// The hand's slots, full and empty, between its families and its keepsakes. Each has a tooltip.
ui::Widget hand_row(const ui::UiContext& ui, const World& world,
                    const std::vector<view::BuildItem>& build, bool takes_focus);

/// The card that found the hand full, beside each card that could be sold for it.
ui::Widget sale_board(const ui::UiContext& ui, const World& world,
                      const view::CardDescription& waiting,
                      const std::vector<view::BuildItem>& build, const Picking& picking);

} // namespace flakfall::app
