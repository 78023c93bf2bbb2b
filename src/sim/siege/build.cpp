#include "sim/siege/build.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/upgrades.hpp"

#include <algorithm>

namespace flakfall {

namespace {

bool is_fused(const World& world, Name card) {
    const std::span<const TakenCard> all = taken_cards(world);
    const TakenCard* taken = find_named(all, card);
    return taken != nullptr && taken->fused_into;
}

} // namespace

std::vector<const Card*> cards_held(const World& world) {
    std::vector<const Card*> cards;
    for (const TakenCard& taken : taken_cards(world)) {
        if (const Card* card = find_named(world.rules->cards, taken.name);
            card != nullptr && card->lasts()) {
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
    const auto is_for = [&](const Battery* battery) {
        return battery != nullptr && std::ranges::count(card.batteries, battery->name) > 0;
    };
    return card.weight > 0 && card.modes.allows(world.setup.mode) &&
           std::ranges::count(world.setup.locked, card.name) == 0 &&
           std::ranges::count(banished_cards(world), card.name) == 0 &&
           (card.batteries.empty() || is_for(battery_of(*world.rules, world.setup)) ||
            is_for(second_battery_of(*world.rules, world.setup)));
}

std::vector<const Card*> evolutions_from(const World& world, const Card& card) {
    const auto can_be_had = [&](const Card& evolution, Name name) {
        const Card* needed = find_named(world.rules->cards, name);
        return needed != nullptr && !is_fused(world, name) &&
               (is_in_deck(world, *needed) ||
                (slots_of(world) > 0 &&
                 level_of(world, name) >= level_needed(world, evolution, name)));
    };
    std::vector<const Card*> evolutions;
    for (const Card& other : world.rules->cards) {
        if (other.evolution && std::ranges::count(other.needs, card.name) > 0 &&
            level_of(world, other.name) == 0 && is_in_deck(world, other) &&
            std::ranges::all_of(other.needs, [&](Name name) { return can_be_had(other, name); })) {
            evolutions.push_back(&other);
        }
    }
    return evolutions;
}

int level_needed(const World& world, const Card& evolution, Name card) {
    const Card* first = evolution.evolution && slots_of(world) > 0 && evolution.needs[0] == card
                            ? find_named(world.rules->cards, card)
                            : nullptr;
    return first != nullptr ? std::max(first->levels, 1) : 1;
}

bool suits_what_is_held(const World& world, const Card& card) {
    const auto is_held = [&](Name name) { return level_of(world, name) > 0; };
    const auto is_ready = [&](Name name) {
        return level_of(world, name) >= level_needed(world, card, name) &&
               (!card.evolution || is_held(card.name) || !is_fused(world, name));
    };
    const auto shuts_it_out = [&](const Card& other) {
        return std::ranges::count(other.excludes, card.name) > 0 && is_held(other.name);
    };
    return std::ranges::all_of(card.needs, is_ready) &&
           std::ranges::none_of(card.excludes, is_held) &&
           std::ranges::none_of(world.rules->cards, shuts_it_out);
}

bool advances_an_evolution(const World& world, const Card& card) {
    return std::ranges::any_of(evolutions_from(world, card), [&](const Card* evolution) {
        return std::ranges::all_of(evolution->needs, [&](Name name) {
            return name == card.name ? level_of(world, name) < level_needed(world, *evolution, name)
                                     : level_of(world, name) > 0;
        });
    });
}

} // namespace flakfall
