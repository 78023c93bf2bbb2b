#pragma once

#include "career/standing.hpp"
#include "ui/widgets/exhibit.hpp"

namespace flakfall::app {

// Exhibits of Siege's batteries, alert levels, cards and goals.

constexpr Vec2 battery_picture_shape{4, 3};

text::Phrase title_of(Rarity rarity);
Color color_of(Rarity rarity, const Palette& colors);

/// The rule that an alert level adds to the levels below it.
std::string describe_alert(const Rules& rules, int level, const text::Translator& say);

ui::Exhibit battery_exhibit(const Rules& rules, const Look& look, const Battery& battery);
ui::Exhibit card_exhibit(const Rules& rules, const Look& look, const Card& card);
/// A goal's exhibit, with the player's progress and what the goal unlocks.
ui::Exhibit goal_exhibit(const career::Standing& standing, const Goal& goal);

/// The battery, the alert, the families and the cards of a game. Empty if it has none of them.
std::vector<ui::Exhibit> build_exhibits(const World& world, const Look& look);

} // namespace flakfall::app
