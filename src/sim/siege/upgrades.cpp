#include "sim/siege/upgrades.hpp"

#include "core/accepts.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/hand.hpp"

#include <array>

namespace flakfall {

ComponentType card_offers_component() {
    return describe<CardOffers>({
        .name = "upgrades",
        .help = "After each wave the player picks a card.",
        .fields{
            setting<&CardOffers::offers>("offers", {"", 1, 4},
                                         "How many cards are offered. The last is a repair without "
                                         "a price, if one is needed."),
            setting<&CardOffers::uncommon>("uncommon", {"percent", 0, 1000},
                                           "Scales the weight of uncommon cards."),
            setting<&CardOffers::rare>("rare", {"percent", 0, 1000},
                                       "Scales the weight of rare cards."),
            setting<&CardOffers::legendary>("legendary", {"percent", 0, 1000},
                                            "Scales the weight of legendary cards."),
            setting<&CardOffers::lean>(
                "lean", {"percent", 0, 1000},
                "What a card's weight gains for each held card of its families."),
            setting<&CardOffers::held>(
                "held", {"percent", 0, 10'000},
                "Scales the weight of a card that is already held, for its further levels."),
            setting<&CardOffers::partner>(
                "partner", {"percent", 0, 10'000},
                "Scales the weight of a card that is the last one missing for an evolution."),
            setting<&CardOffers::after_boss>(
                "after_boss", one_of({"common", "uncommon", "rare", "legendary"}),
                "After a boss's wave cards are at least this rare, while any such are left."),
            setting<&CardOffers::reroll>(
                "reroll", accepts::scrap(),
                "The price of drawing new offers; with 0 there are no rerolls."),
            setting<&CardOffers::reroll_step>(
                "reroll_step", accepts::scrap(),
                "What each reroll adds to the price of the next, until the next wave."),
            setting<&CardOffers::decline>("decline", accepts::scrap(),
                                          "The scrap earned by taking no card."),
            setting<&CardOffers::slots>(
                "slots", {"cards", 0, most_slots},
                "If above 0, the most cards that the hand holds. Further levels take no slot, an "
                "evolution fuses its cards into one, and one card more means selling one."),
            setting<&CardOffers::sale>("sale", accepts::scrap(),
                                       "The scrap for each level of a card that is sold."),
            setting<&CardOffers::purchase>(
                "purchase", accepts::scrap(),
                "The price of a common offer besides the free one; with 0 none can be bought."),
            setting<&CardOffers::purchase_rarity>("purchase_rarity", accepts::scrap(),
                                                  "What each step of rarity adds to `purchase`."),
            setting<&CardOffers::purchase_step>(
                "purchase_step", accepts::scrap(),
                "What each offer bought adds to the price of all later ones."),
            setting<&CardOffers::reserve>("reserve", accepts::scrap(),
                                          "The price of holding an offer, so that it comes again "
                                          "after the next wave; with 0 none can be held."),
            setting<&CardOffers::banish>("banish", accepts::scrap(),
                                         "The price of replacing an offer, which then never comes "
                                         "again; with 0 none can be banished."),
            setting<&CardOffers::banish_step>(
                "banish_step", accepts::scrap(),
                "What each banishment adds to the price of the next."),
            state<&CardOffers::offered>("offered", name_of("upgrade"), "The cards on offer now."),
        },
        .scope = Scope::mode,
    });
}

std::span<const TakenCard> taken_cards(const World& world) {
    const auto* taken = world.mode_part<TakenCards>();
    return taken != nullptr ? taken->list : std::span<const TakenCard>{};
}

int level_of(const World& world, Name card) {
    const std::span<const TakenCard> all = taken_cards(world);
    const TakenCard* taken = find_named(all, card);
    return taken != nullptr ? taken->level : 0;
}

std::span<const Name> banished_cards(const World& world) {
    const auto* taken = world.mode_part<TakenCards>();
    return taken != nullptr ? taken->banished : std::span<const Name>{};
}

void take_card(World& world, Name name, std::optional<Vec2> where) {
    const Card* card = find_named(world.rules->cards, name);
    if (card == nullptr) {
        return;
    }
    auto& taken = world.entities.ensure<TakenCards>(world.director);
    taken.add(name);
    if (card->evolution && slots_of(world) > 0) {
        // An evolution of an evolution takes over all that the earlier one had fused.
        for (TakenCard& part : taken.list) {
            const Name owner = part.fused_into ? part.fused_into : part.name;
            part.fused_into = std::ranges::count(card->needs, owner) > 0 ? name : part.fused_into;
        }
    }
    refresh(world);
    grant(world, card->gift, where.value_or(world.mode().field / 2), where);
    world.report(EventKind::upgraded).subject = name;
}

} // namespace flakfall
