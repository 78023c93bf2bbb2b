#pragma once

#include "sim/rules/rules.hpp"
#include "ui/widgets/exhibit.hpp"

namespace flakfall::app {

/// A mission's picture: the prefab to destroy or protect, or else its attacker that the fewest
/// missions send.
ui::Portrait mission_portrait(const Rules& rules, const Mission& mission);

/// A medal, counted from 1. One that is not earned is faint.
ui::Widget medal_icon(int medal, float size, bool is_earned);

/// A mission's medals and their targets, with the first `earned` marked as won. Given `done`, each
/// row also shows the attempt's figures.
ui::Widget medals_panel(const ui::UiContext& ui, const Mission& mission, int earned,
                        const MissionFigures* done = nullptr);

} // namespace flakfall::app
