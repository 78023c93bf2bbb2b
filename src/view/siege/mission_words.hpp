#pragma once

#include "sim/siege/mission.hpp"
#include "sim/siege/twist.hpp"

#include <string>

namespace flakfall::view {

std::string title_of(const Mission& mission, const NameBook& names);
/// What ends the mission, and what loses it.
std::string describe_objective(const Mission& mission, const NameBook& names);
/// What a medal requires or, given `done`, the player's progress toward it.
std::string describe_medal_target(const MissionFigures& target,
                                  const MissionFigures* done = nullptr);
std::string describe_twist(const Twist& twist, const NameBook& names);

} // namespace flakfall::view
