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
    int slots = 0;
    int sale = 0;
    int purchase = 0;
    int purchase_rarity = 0;
    int purchase_step = 0;
    int reserve = 0;
    int banish = 0;
    int banish_step = 0;

    SmallList<Name, most_offers> offered{};
    std::array<float, most_offers> fits{}; ///< See `PlayState::offer_fits`.
    int rerolls = 0;                       ///< Since the wave ended.
    int deals = 0;                         ///< Of offers since the wave ended, after the first.
    int purchases = 0;                     ///< In the whole game.
    std::array<bool, most_offers> needing_room{};
    Name reserved{};
    Pick waiting{};                     ///< The pick that found the hand full.
    SmallList<Ware, most_slots> hand{}; ///< See `PlayState::hand`.
};

ComponentType card_offers_component();

struct TakenCard {
    Name name{};
    int level = 0;
    Name fused_into{};        ///< The evolution whose slot the card shares.
    bool is_keepsake = false; ///< A place gave the card, and it takes no slot.
};

/// On the director once a card is taken: the cards, in the order first taken.
struct TakenCards {
    std::vector<TakenCard> list;
    std::vector<Name> banished{};

    void add(Name name) {
        TakenCard* taken = find_named(list, name);
        ++(taken != nullptr ? *taken : list.emplace_back(TakenCard{name})).level;
    }
};

std::span<const TakenCard> taken_cards(const World& world);

/// How many times a card has been taken.
int level_of(const World& world, Name card);

std::span<const Name> banished_cards(const World& world);

/// Puts a card in force, whether or not the hand has room. Its gift is given nearest to `where`, or
/// else to the middle of the field.
void take_card(World& world, Name name, std::optional<Vec2> where = {});

} // namespace flakfall
