#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

#include <set>
#include <string_view>

namespace flakfall {

/// One definition of the rules, such as `prefab.missile`. Without a name it stands for a whole
/// table that a game draws from, such as the deck of cards.
struct Definition {
    std::string_view table{}; ///< Refers to a literal.
    Name name{};

    friend bool operator==(const Definition&, const Definition&) = default;
    friend bool operator<(const Definition& one, const Definition& other) {
        return one.table != other.table ? one.table < other.table : one.name < other.name;
    }
};

using Definitions = std::set<Definition>;

/// Every definition that can come into a game with this mode, mission and place, whatever the seed
/// and the player's choices. The target of an override does not come into a game by being changed.
Definitions definitions_in_reach(const Rules& rules, const Setup& setup);

/// Whether a card can be offered or sold in a mode.
bool can_be_dealt(const Rules& rules, const Card& card, Name mode);

} // namespace flakfall
