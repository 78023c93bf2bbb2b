#pragma once

#include "sim/world.hpp"

namespace flakfall {

// What can be done while the cards are on offer, and what it costs.

/// Writes the offers' prices, the wares, the hand and the cities' improvements into a play state.
void stock_shop(const World& world, PlayState& play_state);

/// What a pick did to the choice of cards.
enum class ChoiceStep { nothing, goes_on, ends };

/// Carries out a pick, if it is possible and affordable. A card that finds the hand full waits
/// until another is sold.
ChoiceStep carry_out(World& world, Pick pick);

} // namespace flakfall
