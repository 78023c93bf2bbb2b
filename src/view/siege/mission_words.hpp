#pragma once

#include "sim/siege/mission.hpp"
#include "sim/siege/twist.hpp"
#include "text/translator.hpp"

#include <string>

namespace flakfall::view {

/// What ends the mission, and what loses it.
std::string describe_objective(const Mission& mission, const text::Translator& say);
/// What a medal requires or, given `done`, the player's progress toward it.
std::string describe_medal_target(const MissionFigures& target, const text::Translator& say,
                                  const MissionFigures* done = nullptr);
std::string describe_twist(const Twist& twist, const text::Translator& say);
/// `medal` is 1 for bronze, 2 for silver and 3 for gold.
text::Phrase medal_title(int medal);

} // namespace flakfall::view
