#include "sim/siege/upgrades.hpp"

#include "core/accepts.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/siege/gifts.hpp"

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

void take_card(World& world, Name name) {
    const Card* card = find_named(world.rules->cards, name);
    if (card == nullptr) {
        return;
    }
    world.entities.ensure<TakenCards>(world.director).add(name);
    refresh(world);
    grant(world, card->gift, world.mode().field / 2);
    world.report(EventKind::upgraded).subject = name;
}

} // namespace flakfall
