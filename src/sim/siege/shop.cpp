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
    SmallList<const Card*, most_wares> sold;
    for (const Card& card : world.rules->cards) {
        if (card.price > 0 && world.wave >= card.from && !sold.full() && is_in_deck(world, card)) {
            sold.push_back(&card);
        }
    }
    std::ranges::stable_sort(sold, {}, &Card::price);
    SmallList<Ware, most_wares> wares;
    for (const Card* card : sold) {
        const int bought = level_of(world, card->name);
        const bool sold_out = card->levels > 0 && bought >= card->levels;
        wares.push_back({card->name, rising_price(card->price, card->price_step, bought),
                         sold_out             ? 0
                         : card->gift.mends() ? need_for(world, card->gift)
                                              : 1});
    }
    return wares;
}

std::optional<int> reroll_price(const World& world) {
    const auto* card_offers = world.mode_part<CardOffers>();
    if (card_offers == nullptr || card_offers->reroll == 0) {
        return std::nullopt;
    }
    return rising_price(card_offers->reroll, card_offers->reroll_step, card_offers->rerolls);
}

bool spend_scrap(World& world, Pick pick) {
    if (pick.kind == Pick::Kind::reroll) {
        const std::optional<int> price = reroll_price(world);
        if (!price || !pay(world, *price)) {
            return false;
        }
        redraw_offers(world, world.entities.get<CardOffers>(world.director));
        world.report(EventKind::rerolled);
        return true;
    }
    if (pick.kind != Pick::Kind::buy) {
        return false;
    }
    const auto wares = wares_of(world);
    const std::size_t place = pick.index();
    if (place >= wares.size() || wares[place].need <= 0 || !pay(world, wares[place].price)) {
        return false;
    }
    take_card(world, wares[place].name);
    return true;
}

void pay_for_declining(World& world) {
    if (const auto* card_offers = world.mode_part<CardOffers>()) {
        world.statistics.scrap += card_offers->decline;
    }
}

} // namespace flakfall
