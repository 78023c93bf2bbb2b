#pragma once

#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

#include <array>

namespace flakfall {

struct CardOffers {
    int offers = 3;
    float uncommon = 50;
    float rare = 20;
    float legendary = 8;
    float lean = 50;
    float held = 100;
    float partner = 100;
    Rarity after_boss = Rarity::common;
    int reroll = 0;
    int reroll_step = 0;
    int decline = 0;

    SmallList<Name, most_offers> offered{};
    std::array<float, most_offers> fits{}; ///< See `PlayState::offer_fits`.
    int rerolls = 0;                       ///< Since the wave ended.
};

ComponentType card_offers_component();

struct TakenCard {
    Name name{};
    int level = 0;
};

/// On the director once a card is taken: the cards, in the order first taken.
struct TakenCards {
    std::vector<TakenCard> list;

    void add(Name name) {
        TakenCard* taken = find_named(list, name);
        ++(taken != nullptr ? *taken : list.emplace_back(TakenCard{name})).level;
    }
};

std::span<const TakenCard> taken_cards(const World& world);

/// How many times a card has been taken.
int level_of(const World& world, Name card);

void take_card(World& world, Name name);

} // namespace flakfall
