#pragma once

#include "app/screens/play/shop_buttons.hpp"

namespace flakfall::app {

/// The safer and the riskier attack of the next wave, each with its threats and its reward.
ui::Widget attack_board(const ui::UiContext& ui, const World& world, const Picking& picking);

} // namespace flakfall::app
