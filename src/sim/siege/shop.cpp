#include "sim/siege/shop.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/offers.hpp"

#include <algorithm>

namespace flakfall {
namespace {

int rising_price(int first, int step, int times) {
    constexpr std::int64_t dearest = 1'000'000'000;
    return static_cast<int>(std::min(first + std::int64_t{step} * times, dearest));
}

bool pay(World& world, int price) {
    const bool affordable = world.statistics.scrap >= price;
    world.statistics.scrap -= affordable ? price : 0;
    return affordable;
}

} // namespace

SmallList<Ware, most_wares> wares_of(const World& world) {
    SmallList<const Upgrade*, most_wares> sold;
    for (const Upgrade& upgrade : world.rules->upgrades) {
        if (upgrade.price > 0 && world.wave >= upgrade.from && !sold.full() &&
            is_in_deck(world, upgrade)) {
            sold.push_back(&upgrade);
        }
    }
    std::ranges::stable_sort(sold, {}, &Upgrade::price);
    SmallList<Ware, most_wares> wares;
    for (const Upgrade* upgrade : sold) {
        const int bought = level_of(world, upgrade->name);
        const bool sold_out = upgrade->levels > 0 && bought >= upgrade->levels;
        wares.push_back({upgrade->name, rising_price(upgrade->price, upgrade->price_step, bought),
                         sold_out                ? 0
                         : upgrade->gift.mends() ? need_for(world, upgrade->gift)
                                                 : 1});
    }
    return wares;
}

std::optional<int> reroll_price(const World& world) {
    const auto* upgrades = world.rule<Upgrades>();
    if (upgrades == nullptr || upgrades->reroll == 0) {
        return std::nullopt;
    }
    return rising_price(upgrades->reroll, upgrades->reroll_step, upgrades->rerolls);
}

bool spend_scrap(World& world, std::uint8_t pick) {
    if (pick == PlayerInput::reroll) {
        const std::optional<int> price = reroll_price(world);
        if (!price || !pay(world, *price)) {
            return false;
        }
        redraw_offers(world, world.entities.get<Upgrades>(world.director));
        world.report(EventKind::rerolled);
        return true;
    }
    if (pick < PlayerInput::first_ware) {
        return false;
    }
    const auto wares = wares_of(world);
    const auto place = static_cast<std::size_t>(pick - PlayerInput::first_ware);
    if (place >= wares.size() || wares[place].need <= 0 || !pay(world, wares[place].price)) {
        return false;
    }
    take_upgrade(world, wares[place].name);
    return true;
}

void pay_for_declining(World& world) {
    if (const auto* upgrades = world.rule<Upgrades>()) {
        world.statistics.scrap += upgrades->decline;
    }
}

} // namespace flakfall
