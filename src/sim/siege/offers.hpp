#pragma once

#include "sim/siege/upgrades.hpp"

namespace flakfall {

/// Chooses the cards to offer after the current wave. A card that was held comes first, then an
/// evolution that is ready, and a repair that has no price last.
void draw_offers(World& world, CardOffers& card_offers);

/// Draws again, and avoids the cards that were on offer. A card that is being held stays.
void redraw_offers(World& world, CardOffers& card_offers);

/// Takes a card that was bought off the offers, and replaces any that it has made impossible.
void remove_offer(World& world, CardOffers& card_offers, Name card);

/// Replaces an offer, and takes its card out of the deck.
void banish_offer(World& world, CardOffers& card_offers, std::size_t place);

} // namespace flakfall
