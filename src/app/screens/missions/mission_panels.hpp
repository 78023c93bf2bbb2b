#pragma once

#include "sim/rules/rules.hpp"
#include "storage/medals.hpp"
#include "ui/widgets/exhibit.hpp"

namespace flakfall::app {

/// A mission's picture: the prefab to destroy or protect, or else its attacker that the fewest
/// missions send.
ui::Portrait mission_portrait(const Rules& rules, const Mission& mission);

/// A medal, counted from 1. One that is not earned is faint.
ui::Widget medal_icon(int medal, float size, bool is_earned);

/// The three medals in a row, with the first `earned` of them lit.
ui::Widget medal_icons(int earned);

/// Whether a mission may be played. In a set that is `in_order`, that takes a medal in the mission
/// before it.
bool is_mission_open(const Rules& rules, const Mission& mission, const storage::Medals& medals);

/// A mission's story, picture, objective and brief.
ui::Widget briefing_panel(const ui::UiContext& ui, const Rules& rules, const Mission& mission);

/// Copies the share code that `make` gives, as a link where the game has an address, and tells the
/// player how that went.
void share_mission(ui::UiContext& ui, const std::function<std::string()>& make);

ui::Widget verdict_banner(const std::string& words, Color color);

/// The medal that a finished mission has earned, or its failure, in large letters.
ui::Widget mission_verdict(const ui::UiContext& ui, const World& world);

/// The title for a copy of a mission.
std::string title_of_copy(const std::string& title, const text::Translator& say);

/// A mission's medals and their targets, with the first `earned` marked as won. Given `done`, each
/// row also shows the attempt's figures.
ui::Widget medals_panel(const ui::UiContext& ui, const Mission& mission, int earned,
                        const MissionFigures* done = nullptr);

} // namespace flakfall::app
