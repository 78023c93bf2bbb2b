#include "sim/siege/prices.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/jobs.hpp"
#include "sim/siege/upgrades.hpp"

#include <algorithm>

namespace flakfall {
namespace {

int rising_price(int first, int step, int times) {
    constexpr std::int64_t dearest = 1'000'000'000;
    return first > 0 ? static_cast<int>(std::min(first + std::int64_t{step} * times, dearest)) : 0;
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

SmallList<Ware, most_jobs> improvements_of(const World& world) {
    SmallList<Ware, most_jobs> all;
    for (const CityJob& job : city_jobs(world)) {
        const Card& card = *job.card;
        Ware& ware =
            all.push_back({card.name, rising_price(card.price, card.price_step, job.level - 1),
                           job.stands && card.price > 0 && job.level < card.levels ? 1.0F : 0.0F});
        for (const Ware& sold : job.stands ? SmallList<Ware, most_wares>{} : wares_of(world)) {
            ware = find_named(world.rules->cards, sold.name)->gift.rebuilds == Sites::cities ? sold
                                                                                             : ware;
        }
    }
    return all;
}

std::optional<int> reroll_price(const World& world) {
    const auto* cards = world.mode_part<CardOffers>();
    if (cards == nullptr || cards->reroll == 0) {
        return std::nullopt;
    }
    return rising_price(cards->reroll, cards->reroll_step, cards->rerolls);
}

int offer_price(const World& world, std::size_t place) {
    const CardOffers& cards = *world.mode_part<CardOffers>();
    const Card* card = find_named(world.rules->cards, cards.offered[place]);
    return card == nullptr || cards.offered.size() < 2
               ? 0
               : rising_price(rising_price(cards.purchase, cards.purchase_rarity,
                                           static_cast<int>(card->rarity)),
                              cards.purchase_step, cards.purchases);
}

int reserve_price(const World& world) {
    const CardOffers& cards = *world.mode_part<CardOffers>();
    return cards.reserved ? 0 : cards.reserve;
}

int banish_price(const World& world) {
    const CardOffers& cards = *world.mode_part<CardOffers>();
    return rising_price(cards.banish, cards.banish_step,
                        static_cast<int>(banished_cards(world).size()));
}

int sale_price(const World& world, const Card& card) {
    const int each = world.mode_part<CardOffers>()->sale;
    return rising_price(each, each, levels_in_slot(world, card.name) - 1);
}

} // namespace flakfall
