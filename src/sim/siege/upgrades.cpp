#include "sim/siege/upgrades.hpp"

#include "core/random.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/siege/gifts.hpp"

namespace flakfall {
namespace {

constexpr std::uint64_t first_offer_stream = std::uint64_t{1} << 32; // Waves use those below.

/// 0 for an upgrade that cannot be offered now. A repair is likelier the more it would mend.
float chance_of(const World& world, const Upgrade& upgrade) {
    const bool exhausted = upgrade.levels > 0 && level_of(world, upgrade.name) >= upgrade.levels;
    if (exhausted || world.wave < upgrade.from) {
        return 0;
    }
    return upgrade.weight * (upgrade.gift.mends() ? need_for(world, upgrade.gift) : 1);
}

} // namespace

ComponentType upgrades_component() {
    return describe<Upgrades>({
        .name = "upgrades",
        .help = "After each wave the player picks an upgrade.",
        .fields{
            setting<&Upgrades::offers>("offers", {"", 1, 4},
                                       "To pick from. The last is a repair, if one is needed."),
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
    const auto draw = [&](float roll, bool mending) {
        return pick_by_weight(world.rules->upgrades, roll, [&](const Upgrade& upgrade) {
            const bool offered =
                std::ranges::find(upgrades.offered, upgrade.name) != upgrades.offered.end();
            return offered || upgrade.gift.mends() != mending ? 0 : chance_of(world, upgrade);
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
    auto& all = world.entities.ensure<TakenUpgrades>(world.director).list;
    TakenUpgrade* taken = find_named(all, name);
    ++(taken != nullptr ? *taken : all.emplace_back(TakenUpgrade{name})).level;
    refresh(world);
    grant(world, upgrade->gift, world.mode().field / 2);
    world.report(EventKind::upgraded).subject = name;
}

} // namespace flakfall
