#pragma once

#include "sim/rules/rules.hpp"
#include "ui/exhibit.hpp"

namespace flakfall::app {

/// What is to be destroyed or protected, or else the attacker that sets the mission apart.
ui::Portrait mission_portrait(const Rules& rules, const Mission& mission);

/// A mission's medals, and what each asks for. Those up to `earned` are ticked off, and with
/// `done` each says how the try stands.
void draw_medals_panel(DrawList& list, const ui::UiContext& ui, const Mission& mission, Rect box,
                       int earned, const MissionFigures* done = nullptr);

} // namespace flakfall::app
