#pragma once

#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Whether taking a card would change how the mode plays, or anything that is in this game or
/// can come into it. Looks do not count, as a replay lacks them. The world is left as it was.
bool is_useful(World& world, const Card& card);

/// The prefab by which the player will know a change: the first that it reaches among the turrets
/// and what they fire, or else among all that can come into this game. Empty if there is none.
Name prefab_in_play(const World& world, const Change& change);

} // namespace flakfall
