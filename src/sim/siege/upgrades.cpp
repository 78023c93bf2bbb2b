#include "sim/siege/upgrades.hpp"

#include "core/random.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/usefulness.hpp"

#include <array>

namespace flakfall {
namespace {

constexpr std::uint64_t first_offer_stream = std::uint64_t{1} << 32; // Waves use those below.

bool suits_what_is_held(const World& world, const Upgrade& upgrade) {
    const auto is_held = [&](Name name) { return level_of(world, name) > 0; };
    const auto shuts_it_out = [&](const Upgrade& other) {
        return is_held(other.name) && std::ranges::count(other.excludes, upgrade.name) > 0;
    };
    return std::ranges::all_of(upgrade.needs, is_held) &&
           std::ranges::none_of(upgrade.excludes, is_held) &&
           std::ranges::none_of(world.rules->upgrades, shuts_it_out);
}

/// How many other cards of its families are held.
int kin_held(const World& world, const Upgrade& upgrade) {
    return static_cast<int>(std::ranges::count_if(world.rules->upgrades, [&](const Upgrade& other) {
        return other.name != upgrade.name && level_of(world, other.name) > 0 &&
               std::ranges::find_first_of(other.families, upgrade.families) != other.families.end();
    }));
}

/// 0 for an upgrade that cannot be offered now. A repair is likelier the more it would mend.
float chance_of(const World& world, const Upgrades& rules, const Upgrade& upgrade) {
    const bool exhausted = upgrade.levels > 0 && level_of(world, upgrade.name) >= upgrade.levels;
    if (exhausted || world.wave < upgrade.from || !upgrade.is_for(world.setup.mode) ||
        !suits_what_is_held(world, upgrade)) {
        return 0;
    }
    const std::array percents{100.0F, rules.uncommon, rules.rare, rules.legendary};
    const float by_rarity = percents[static_cast<std::size_t>(upgrade.rarity)] / 100;
    const float by_family = 1 + rules.lean / 100 * static_cast<float>(kin_held(world, upgrade));
    return upgrade.weight * by_rarity * by_family *
           (upgrade.gift.mends() ? need_for(world, upgrade.gift) : 1);
}

} // namespace

ComponentType upgrades_component() {
    return describe<Upgrades>({
        .name = "upgrades",
        .help = "After each wave the player picks an upgrade.",
        .fields{
            setting<&Upgrades::offers>("offers", {"", 1, 4},
                                       "To pick from. The last is a repair, if one is needed."),
            setting<&Upgrades::only_useful>(
                "only_useful", {}, "A card that would change nothing in this game is not offered."),
            setting<&Upgrades::uncommon>("uncommon", {"percent", 0, 1000},
                                         "Of its weight, that such a card has."),
            setting<&Upgrades::rare>("rare", {"percent", 0, 1000}, "The same."),
            setting<&Upgrades::legendary>("legendary", {"percent", 0, 1000}, "The same."),
            setting<&Upgrades::lean>(
                "lean", {"percent", 0, 1000},
                "What a card's weight gains for each held card of its families."),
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

void draw_offers(World& world, Upgrades& upgrades) {
    Random random{world.setup.seed, first_offer_stream + static_cast<std::uint64_t>(world.wave)};
    upgrades.offered = {};
    const std::vector<Upgrade>& all = world.rules->upgrades;
    std::vector<float> chances;
    for (const Upgrade& upgrade : all) {
        const float chance = chance_of(world, upgrades, upgrade);
        chances.push_back(
            chance > 0 && upgrades.only_useful && !is_useful(world, upgrade) ? 0 : chance);
    }
    const auto draw = [&](float roll, bool mending) {
        return pick_by_weight(all, roll, [&](const Upgrade& upgrade) {
            const bool offered =
                std::ranges::find(upgrades.offered, upgrade.name) != upgrades.offered.end();
            return offered || upgrade.gift.mends() != mending
                       ? 0
                       : chances[static_cast<std::size_t>(&upgrade - all.data())];
        });
    };
    for (int slot = 1; slot <= upgrades.offers; ++slot) {
        const float roll = random.share();
        const bool mending = slot == upgrades.offers && slot > 1;
        const Upgrade* upgrade = draw(roll, mending);
        upgrade = upgrade != nullptr ? upgrade : draw(roll, !mending);
        if (upgrade != nullptr) {
            upgrades.offered.push_back(upgrade->name);
        }
    }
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
