#pragma once

#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall {

// The prices of the moment, while cards are on offer. A price of 0 means that the thing is not to
// be had.

/// The cards that have a price, the cheapest first, whether or not they are of use now.
SmallList<Ware, most_wares> wares_of(const World& world);

/// For each of `city_jobs`: its next level or, for a ruin, the ware that rebuilds a city.
SmallList<Ware, most_jobs> improvements_of(const World& world);

/// The price of the next reroll; nothing in a mode without rerolls.
std::optional<int> reroll_price(const World& world);

/// The price of an offer besides the free one. The last offer is never for sale.
int offer_price(const World& world, std::size_t place);

/// The price of keeping an offer for after the next wave. Only one can be kept.
int reserve_price(const World& world);

int banish_price(const World& world);

/// The scrap for selling a card of the hand.
int sale_price(const World& world, const Card& card);

} // namespace flakfall
