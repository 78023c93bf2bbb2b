#pragma once

#include "app/screens/play/shop_buttons.hpp"
#include "sim/world.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

namespace flakfall::app {

/// The map on which the next act's place is chosen: the route so far, and a fork to each
/// destination with its picture, rule, boss and reward. `picking` makes a panel take its pick.
ui::Widget route_board(const ui::UiContext& ui, const World& world, const Picking& picking);

} // namespace flakfall::app
