#pragma once

#include "sim/world.hpp"

#include <optional>

namespace flakfall {

// What scrap buys while the cards are on offer.

/// The cards that have a price, the cheapest first, whether or not they are of use now.
SmallList<Ware, most_wares> wares_of(const World& world);

/// Nothing in a mode without rerolls.
std::optional<int> reroll_price(const World& world);

/// Carries out a pick that is a purchase or a reroll, if it is of use and can be paid. Says whether
/// it did.
bool spend_scrap(World& world, std::uint8_t pick);

void pay_for_declining(World& world);

} // namespace flakfall
