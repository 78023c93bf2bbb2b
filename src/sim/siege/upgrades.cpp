#include "sim/siege/upgrades.hpp"

#include "core/accepts.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/siege/gifts.hpp"

#include <array>

namespace flakfall {

ComponentType card_offers_component() {
    return describe<CardOffers>({
        .name = "upgrades",
        .help = "After each wave the player picks an upgrade.",
        .fields{
            setting<&CardOffers::offers>(
                "offers", {"", 1, 4},
                "To pick from. The last is a repair without a price, if one is needed."),
            setting<&CardOffers::uncommon>("uncommon", {"percent", 0, 1000},
                                           "Of its weight, that such a card has."),
            setting<&CardOffers::rare>("rare", {"percent", 0, 1000}, "The same."),
            setting<&CardOffers::legendary>("legendary", {"percent", 0, 1000}, "The same."),
            setting<&CardOffers::lean>(
                "lean", {"percent", 0, 1000},
                "What a card's weight gains for each held card of its families."),
            setting<&CardOffers::held>("held", {"percent", 0, 10'000},
                                       "Of its weight, that a card has for its further levels."),
            setting<&CardOffers::partner>(
                "partner", {"percent", 0, 10'000},
                "Of its weight, that a card has if it is all that an evolution lacks."),
            setting<&CardOffers::after_boss>(
                "after_boss", one_of({"common", "uncommon", "rare", "legendary"}),
                "After a boss's wave cards are at least this rare, while any such are left."),
            setting<&CardOffers::reroll>("reroll", accepts::scrap(),
                                         "The price of other cards; with 0 there are none."),
            setting<&CardOffers::reroll_step>("reroll_step", accepts::scrap(),
                                              "What each reroll adds to it, until the next wave."),
            setting<&CardOffers::decline>("decline", accepts::scrap(), "Earned by taking no card."),
            state<&CardOffers::offered>("offered", name_of("upgrade"), "What is on offer now."),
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
