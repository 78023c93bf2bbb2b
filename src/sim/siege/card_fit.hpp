#pragma once

#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

namespace flakfall {

// What any player can tell of how well cards go together. Bots choose by these figures, and no rule
// reads them.

/// How well a card on offer suits the hand: 3 for an evolution, 2 for a step toward one whose other
/// cards are held, and less for a further level or a step toward a family's bonus.
float fit_of(const World& world, const Card& card);

/// How much a card of the hand would be missed, on the scale of `fit_of`.
float worth_of(const World& world, const Card& card);

} // namespace flakfall
