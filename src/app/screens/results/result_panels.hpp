#pragma once

#include "app/screens/results/final_blow.hpp"
#include "app/screens/results/kill_tally.hpp"
#include "sim/siege/victory.hpp"
#include "ui/widget.hpp"

#include <vector>

namespace flakfall::app {

// The panels that sum up a game.

ui::Widget blow_panel(const ui::UiContext& ui, const FinalBlow& blow);
ui::Widget bonus_panel(const ui::UiContext& ui, const World& world, const Victory& victory);
ui::Widget killers_panel(const ui::UiContext& ui, const std::vector<Killer>& killers);

} // namespace flakfall::app
