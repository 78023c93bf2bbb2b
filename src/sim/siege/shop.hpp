#pragma once

#include "sim/world.hpp"

#include <optional>

namespace flakfall {

// What scrap buys while the cards are on offer.

/// The cards that have a price, the cheapest first, whether or not they are of use now.
SmallList<Ware, most_wares> wares_of(const World& world);

/// The price of the next reroll; nothing in a mode without rerolls.
std::optional<int> reroll_price(const World& world);

/// Carries out a pick that is a purchase or a reroll, if it is useful and affordable. Returns
/// whether any scrap was spent.
bool spend_scrap(World& world, Pick pick);

void pay_for_declining(World& world);

} // namespace flakfall
