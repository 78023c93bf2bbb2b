#pragma once

#include "sim/siege/family.hpp"
#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

#include <vector>

namespace flakfall {

// A hand is the cards that take up a slot. An evolution shares one slot with the cards that it
// fused.

/// How many slots the hand has; 0 in a mode with no limit.
int slots_of(const World& world);

/// The cards that hold slots, in the order first taken.
std::vector<const Card*> hand_of(const World& world);

/// Whether taking a card needs no sale: it is a further level, fuses others, or finds a free slot.
bool has_room_for(const World& world, const Card& card);

/// The levels in a card's slot: its own, and those of the cards fused into it.
int levels_in_slot(const World& world, Name card);

/// A family that would lose a bonus if `sold` made room for `taken`; null if none would.
const Family* bonus_lost_by_trading(const World& world, Name sold, Name taken);

/// Takes a card out of force, with those fused into it.
void drop_card(World& world, Name card);

} // namespace flakfall
