#pragma once

#include "sim/rules/rules.hpp"
#include "ui/exhibit.hpp"

namespace flakfall::app {

/// A mission's picture: the prefab to destroy or protect, or else its attacker that the fewest
/// missions send.
ui::Portrait mission_portrait(const Rules& rules, const Mission& mission);

/// Draws a mission's medals and their targets, with the first `earned` marked as won. Given `done`,
/// each row also shows the attempt's figures.
void draw_medals_panel(DrawList& list, const ui::UiContext& ui, const Mission& mission, Rect box,
                       int earned, const MissionFigures* done = nullptr);

} // namespace flakfall::app
