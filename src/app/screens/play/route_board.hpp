#pragma once

#include "sim/world.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

#include <functional>

namespace flakfall::app {

/// The map on which the next act's place is chosen: the route so far, and a fork to each
/// destination with its picture, rule, boss and reward. `picking` makes a panel take its pick.
ui::Widget route_board(const ui::UiContext& ui, const World& world,
                       const std::function<ui::Widget(ui::Widget, Pick)>& picking);

} // namespace flakfall::app
