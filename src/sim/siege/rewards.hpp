#pragma once

#include "sim/rules/mode_list.hpp"
#include "sim/rules/overrides.hpp"

namespace flakfall {

enum class Sites { none, turrets, cities, all };

/// The immediate effects of a card or a power-up.
struct Gift {
    Sites repairs = Sites::none;
    Sites rebuilds = Sites::none;
    float health = 100;
    bool refills = false;
    Name spawn{};

    bool mends() const { return repairs != Sites::none || rebuilds != Sites::none; }
};

/// A value that a card shows.
struct CardLine {
    Name label{};
    std::size_t change = 0; ///< An index into the card's overrides.
    bool is_cost = false;
};

enum class Rarity { common, uncommon, rare, legendary };

struct Card {
    Name name{};
    Name title{};
    Name text{};
    Name drawback{};
    Name icon{};
    Name fire{};
    float weight = 1;
    int from = 1;
    Rarity rarity = Rarity::common;
    SmallList<Name, 4> families{};
    SmallList<Name, 8> needs{};
    SmallList<Name, 8> excludes{};
    ModeList modes{};
    SmallList<Name, 8> batteries{};
    bool evolution = false;
    int price = 0;
    int price_step = 0;
    Gift gift{};
    Overrides overrides{};
    std::vector<CardLine> lines{};

    /// The length of the card's longest list of values. A card without overrides has 0 levels, and
    /// can always be taken.
    int levels = 0;

    /// Whether the card is part of a build, and not a repair or a ware.
    bool lasts() const { return levels > 0 && price == 0; }
};

struct PowerUp {
    Name name{};
    Name icon{};
    float seconds = 0;
    Gift gift{};
    Overrides overrides{};
    Name title{};
};

template <>
const Fields& fields_of<Card>();
template <>
const Fields& fields_of<PowerUp>();

} // namespace flakfall
