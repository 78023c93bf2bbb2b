#include "sim/siege/hand.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/upgrades.hpp"

namespace flakfall {

int slots_of(const World& world) {
    const auto* card_offers = world.mode_part<CardOffers>();
    return card_offers != nullptr ? card_offers->slots : 0;
}

std::vector<const Card*> hand_of(const World& world) {
    std::vector<const Card*> hand;
    for (const TakenCard& taken : taken_cards(world)) {
        if (const Card* card = find_named(world.rules->cards, taken.name);
            card != nullptr && card->lasts() && !taken.fused_into && !taken.is_keepsake) {
            hand.push_back(card);
        }
    }
    return hand;
}

bool has_room_for(const World& world, const Card& card) {
    return slots_of(world) == 0 || !card.lasts() || level_of(world, card.name) > 0 ||
           (card.evolution && !card.needs.empty()) || std::ssize(hand_of(world)) < slots_of(world);
}

int levels_in_slot(const World& world, Name card) {
    int levels = 0;
    for (const TakenCard& taken : taken_cards(world)) {
        levels += taken.name == card || taken.fused_into == card ? taken.level : 0;
    }
    return levels;
}

const Family* bonus_lost_by_trading(const World& world, Name sold, Name taken) {
    for (const Family& family : world.rules->families) {
        const auto counts = [&](Name name) {
            const Card* card = find_named(world.rules->cards, name);
            return card != nullptr && std::ranges::count(card->families, family.name) > 0 ? 1 : 0;
        };
        const int before = count_in_family(world, family.name);
        int after = before + counts(taken);
        for (const TakenCard& held : taken_cards(world)) {
            after -= held.name == sold || held.fused_into == sold ? counts(held.name) : 0;
        }
        if (std::ranges::any_of(family.bonuses, [&](const FamilyBonus& bonus) {
                return after < bonus.cards && bonus.cards <= before;
            })) {
            return &family;
        }
    }
    return nullptr;
}

void drop_card(World& world, Name card) {
    std::erase_if(
        world.entities.ensure<TakenCards>(world.director).list,
        [&](const TakenCard& taken) { return taken.name == card || taken.fused_into == card; });
    refresh(world);
}

} // namespace flakfall
