#pragma once

#include "sim/siege/upgrades.hpp"

namespace flakfall {

/// Chooses the cards to offer after the current wave. An evolution that is ready comes first, and a
/// repair that has no price last.
void draw_offers(World& world, CardOffers& card_offers);

/// Draws again, and avoids the cards that were on offer.
void redraw_offers(World& world, CardOffers& card_offers);

} // namespace flakfall
