#include "sim/siege/build.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/upgrades.hpp"

#include <algorithm>

namespace flakfall {

std::vector<const Card*> cards_held(const World& world) {
    std::vector<const Card*> cards;
    for (const TakenCard& taken : taken_cards(world)) {
        if (const Card* card = find_named(world.rules->cards, taken.name);
            card != nullptr && card->levels > 0 && card->price == 0) {
            cards.push_back(card);
        }
    }
    return cards;
}

int count_in_family(const World& world, Name family) {
    return static_cast<int>(std::ranges::count_if(cards_held(world), [&](const Card* card) {
        return std::ranges::count(card->families, family) > 0;
    }));
}

int bonus_level(const World& world, const Family& family) {
    const int held =
        world.mode_part<CardOffers>() != nullptr ? count_in_family(world, family.name) : 0;
    return static_cast<int>(std::ranges::count_if(
        family.bonuses, [&](const FamilyBonus& bonus) { return bonus.cards <= held; }));
}

bool is_in_deck(const World& world, const Card& card) {
    const Battery* battery =
        card.batteries.empty() ? nullptr : battery_of(*world.rules, world.setup);
    return card.weight > 0 && card.modes.allows(world.setup.mode) &&
           std::ranges::count(world.setup.locked, card.name) == 0 &&
           (card.batteries.empty() ||
            (battery != nullptr && std::ranges::count(card.batteries, battery->name) > 0));
}

std::vector<const Card*> evolutions_from(const World& world, const Card& card) {
    const auto can_be_had = [&](Name name) {
        const Card* needed = find_named(world.rules->cards, name);
        return needed != nullptr && is_in_deck(world, *needed);
    };
    std::vector<const Card*> evolutions;
    for (const Card& other : world.rules->cards) {
        if (other.evolution && std::ranges::count(other.needs, card.name) > 0 &&
            level_of(world, other.name) == 0 && is_in_deck(world, other) &&
            std::ranges::all_of(other.needs, can_be_had)) {
            evolutions.push_back(&other);
        }
    }
    return evolutions;
}

bool completes(const World& world, const Card& card, const Card& evolution) {
    return std::ranges::all_of(evolution.needs, [&](Name name) {
        return (level_of(world, name) > 0) != (name == card.name);
    });
}

} // namespace flakfall
