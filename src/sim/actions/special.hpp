#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// Adds a share of a whole charge to a player's special, if the mode has one.
void charge_special(World& world, int player, float share);

} // namespace flakfall
