#pragma once

#include "core/random.hpp"
#include "sim/classic/rounds.hpp"

namespace flakfall {

/// Notes the player's score and ruins after a tally, and spends bonus cities on the ruins. A player
/// with no city left is out.
void settle_turn(World& world, Rounds& rounds, Random& random);

/// Gives the field to whoever plays next, with that player's score, wave and cities, and whole
/// turrets. False if everyone is out.
bool begin_next_turn(World& world, Rounds& rounds);

} // namespace flakfall
