#include "sim/siege/upgrades.hpp"

#include "core/accepts.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/siege/gifts.hpp"

#include <array>

namespace flakfall {

ComponentType upgrades_component() {
    return describe<Upgrades>({
        .name = "upgrades",
        .help = "After each wave the player picks an upgrade.",
        .fields{
            setting<&Upgrades::offers>(
                "offers", {"", 1, 4},
                "To pick from. The last is a repair without a price, if one is needed."),
            setting<&Upgrades::uncommon>("uncommon", {"percent", 0, 1000},
                                         "Of its weight, that such a card has."),
            setting<&Upgrades::rare>("rare", {"percent", 0, 1000}, "The same."),
            setting<&Upgrades::legendary>("legendary", {"percent", 0, 1000}, "The same."),
            setting<&Upgrades::lean>(
                "lean", {"percent", 0, 1000},
                "What a card's weight gains for each held card of its families."),
            setting<&Upgrades::held>("held", {"percent", 0, 10'000},
                                     "Of its weight, that a card has for its further levels."),
            setting<&Upgrades::partner>(
                "partner", {"percent", 0, 10'000},
                "Of its weight, that a card has if it is all that an evolution lacks."),
            setting<&Upgrades::after_boss>(
                "after_boss", one_of({"common", "uncommon", "rare", "legendary"}),
                "After a boss's wave cards are at least this rare, while any such are left."),
            setting<&Upgrades::reroll>("reroll", accepts::scrap(),
                                       "The price of other cards; with 0 there are none."),
            setting<&Upgrades::reroll_step>("reroll_step", accepts::scrap(),
                                            "What each reroll adds to it, until the next wave."),
            setting<&Upgrades::decline>("decline", accepts::scrap(), "Earned by taking no card."),
            state<&Upgrades::offered>("offered", name_of("upgrade"), "What is on offer now."),
        },
        .scope = Scope::mode,
    });
}

std::span<const TakenUpgrade> taken_upgrades(const World& world) {
    const auto* taken = world.rule<TakenUpgrades>();
    return taken != nullptr ? taken->list : std::span<const TakenUpgrade>{};
}

int level_of(const World& world, Name upgrade) {
    const std::span<const TakenUpgrade> all = taken_upgrades(world);
    const TakenUpgrade* taken = find_named(all, upgrade);
    return taken != nullptr ? taken->level : 0;
}

void take_upgrade(World& world, Name name) {
    const Upgrade* upgrade = find_named(world.rules->upgrades, name);
    if (upgrade == nullptr) {
        return;
    }
    world.entities.ensure<TakenUpgrades>(world.director).add(name);
    refresh(world);
    grant(world, upgrade->gift, world.mode().field / 2);
    world.report(EventKind::upgraded).subject = name;
}

} // namespace flakfall
