#pragma once

#include "sim/siege/family.hpp"
#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

#include <vector>

namespace flakfall {

// A build is the cards that are held, and what they add up to.

/// The cards held, in the order first taken. Repairs and wares are left out.
std::vector<const Card*> cards_held(const World& world);

/// How many different cards of a family are held.
int count_in_family(const World& world, Name family);

/// How many of a family's bonuses are in force.
int bonus_level(const World& world, const Family& family);

/// Whether the mode, the battery and what is unlocked let a card into this game at all.
bool is_in_deck(const World& world, const Card& card);

/// The evolutions that need a card, and that this game may still offer.
std::vector<const Card*> evolutions_from(const World& world, const Card& card);

/// The level at which an evolution needs one of its cards.
int level_needed(const World& world, const Card& evolution, Name card);

/// Whether all that a card requires is held, at the levels needed, and nothing that it excludes.
bool suits_what_is_held(const World& world, const Card& card);

/// Whether a card, or its next level, is wanted by an evolution whose other cards are held.
bool advances_an_evolution(const World& world, const Card& card);

} // namespace flakfall
