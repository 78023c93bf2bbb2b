#pragma once

#include "view/stage.hpp"

#include <string>

namespace flakfall {

std::string title_of(const Mission& mission, const NameBook& names);
/// What ends the mission, and what loses it.
std::string describe_objective(const Mission& mission, const NameBook& names);
/// What a medal asks for. With `done`, each part also says how the game stands.
std::string describe_goal(const Goal& goal, const Goal* done = nullptr);
std::string describe_twist(const Twist& twist, const NameBook& names);

/// `medal` counts from 1. One that is not earned is only a shadow.
void add_medal(DrawList& list, const Look& look, int medal, Vec2 centre, float size,
               bool earned = true);

/// In the top right corner: the mission's clock, and how it stands against each medal.
void draw_mission_status(const Stage& stage);

} // namespace flakfall
