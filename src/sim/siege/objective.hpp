#pragma once

#include "sim/siege/mission.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Null unless the game is a mission.
const Mission* mission_of(const World& world);

/// Gives a mission the cards and the damage that it begins with.
void prepare_mission(World& world);

/// Ends a mission, and gives its medal.
void objective_system(World& world);

} // namespace flakfall
