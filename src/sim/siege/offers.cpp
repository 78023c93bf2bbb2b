#include "sim/siege/offers.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/card_fit.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/launch.hpp"
#include "sim/siege/prices.hpp"
#include "sim/siege/streams.hpp"
#include "sim/siege/usefulness.hpp"
#include "sim/siege/wave_outline.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace flakfall {
namespace {

/// How many other held cards share a family with `card`.
float kin_held(const World& world, const Card& card) {
    return static_cast<float>(std::ranges::count_if(world.rules->cards, [&](const Card& other) {
        return other.name != card.name &&
               std::ranges::find_first_of(other.families, card.families) != other.families.end() &&
               level_of(world, other.name) > 0;
    }));
}

/// A card's weight in the draw; 0 if it cannot be offered now. A repair is likelier the more it
/// would restore.
float chance_of(const World& world, const CardOffers& rules, const Card& card) {
    const bool exhausted = card.levels > 0 && level_of(world, card.name) >= card.levels;
    if (exhausted || card.price > 0 || world.wave < card.from || !is_in_deck(world, card) ||
        !suits_what_is_held(world, card)) {
        return 0;
    }
    const std::array percents{100.0F, rules.uncommon, rules.rare, rules.legendary};
    const float by_rarity = percents[static_cast<std::size_t>(card.rarity)] / 100;
    const float by_family = 1 + rules.lean / 100 * kin_held(world, card);
    const float by_evolution = advances_an_evolution(world, card) ? rules.partner / 100 : 1;
    const float by_level = level_of(world, card.name) > 0 ? rules.held / 100 : 1;
    return card.weight * by_rarity * by_family * by_evolution * by_level *
           (card.gift.mends() ? need_for(world, card.gift) : 1);
}

/// The least rarity of the offers after the current wave.
Rarity least_rarity(const World& world, const CardOffers& card_offers) {
    const auto* queue = world.mode_part<LaunchQueue>();
    const std::optional<WaveOutline> outline = outline_of(world, world.wave);
    return std::max(queue != nullptr && queue->boss ? card_offers.after_boss : Rarity::common,
                    outline && outline->twist != nullptr ? outline->twist->rarity : Rarity::common);
}

void rate_offers(const World& world, CardOffers& card_offers) {
    for (std::size_t place = 0; place < card_offers.offered.size(); ++place) {
        const Card& card = *find_named(world.rules->cards, card_offers.offered[place]);
        card_offers.fits[place] = fit_of(world, card);
        card_offers.needing_room[place] = !has_room_for(world, card);
    }
    card_offers.hand = {};
    for (const Card* card : hand_of(world)) {
        if (card_offers.slots > 0 && !card_offers.hand.full()) {
            card_offers.hand.push_back(
                {card->name, sale_price(world, *card), worth_of(world, *card)});
        }
    }
}

using Offers = SmallList<Name, most_offers>;

class Dealer {
public:
    /// Of the present offers, only those in `kept` stay, and only if they can still be taken.
    Dealer(World& world, CardOffers& card_offers, Offers kept)
        : world_(world), card_offers_(card_offers), all_(world.rules->cards),
          passed_over_(std::exchange(card_offers.offered, {})),
          least_(least_rarity(world, card_offers)) {
        for (const Card& card : all_) {
            chances_.push_back(chance_of(world, card_offers, card));
        }
        for (const Name name : kept) {
            if (const Card* card = find_named(all_, name); card != nullptr && chance(*card) > 0) {
                offer(*card);
            }
        }
    }

    /// Adds offers until there are `count`.
    void deal(Random random, int count) {
        const int first = static_cast<int>(card_offers_.offered.size()) + 1;
        for (int slot = first; slot <= count; ++slot) {
            if (const Card* card = fill(slot == first, slot == count, random.share())) {
                offer(*card);
            }
        }
        rate_offers(world_, card_offers_);
    }

private:
    void offer(const Card& card) {
        card_offers_.offered.push_back(card.name);
        chance(card) = 0;
    }

    float& chance(const Card& card) {
        return chances_[static_cast<std::size_t>(&card - all_.data())];
    }

    /// Draws the card for a slot: an evolution for the first or a repair for the last, or else a
    /// fresh card that is rare enough, or else any fresh card, or else any card.
    const Card* fill(bool is_first, bool is_last, float roll) {
        const auto is_fresh = [&](const Card& card) {
            return !card.gift.mends() && std::ranges::count(passed_over_, card.name) == 0;
        };
        const Card* card = draw(roll, [&](const Card& one) {
            return is_first ? one.evolution : is_last && one.gift.mends();
        });
        card = card != nullptr ? card : draw(roll, [&](const Card& one) {
            return is_fresh(one) && one.rarity >= least_;
        });
        card = card != nullptr ? card : draw(roll, is_fresh);
        return card != nullptr ? card : draw(roll, [](const Card&) { return true; });
    }

    /// Draws a qualifying card by weight. `is_useful` is slow, so only drawn cards are tested.
    template <typename Qualifies>
    const Card* draw(float roll, Qualifies qualifies) {
        for (;;) {
            const Card* card = pick_by_weight(
                all_, roll, [&](const Card& one) { return qualifies(one) ? chance(one) : 0; });
            if (card == nullptr || !world_.mode().only_useful || is_useful(world_, *card)) {
                return card;
            }
            chance(*card) = 0;
        }
    }

    World& world_;
    CardOffers& card_offers_;
    const std::vector<Card>& all_;
    Offers passed_over_;
    Rarity least_;
    std::vector<float> chances_;
};

Random next_deal(const World& world, CardOffers& card_offers) {
    return stream_of(world, DrawStream::first_reroll, world.wave, card_offers.deals++);
}

} // namespace

void draw_offers(World& world, CardOffers& card_offers) {
    card_offers.offered = {};
    card_offers.rerolls = card_offers.deals = 0;
    Dealer{world, card_offers, {std::exchange(card_offers.reserved, {})}}.deal(
        stream_of(world, DrawStream::offers, world.wave), card_offers.offers);
}

void redraw_offers(World& world, CardOffers& card_offers) {
    ++card_offers.rerolls;
    Dealer{world, card_offers, {card_offers.reserved}}.deal(next_deal(world, card_offers),
                                                            card_offers.offers);
}

void remove_offer(World& world, CardOffers& card_offers, Name card) {
    Offers others = card_offers.offered;
    others.erase(std::ranges::find(others, card));
    Dealer{world, card_offers, others}.deal(next_deal(world, card_offers),
                                            static_cast<int>(others.size()));
}

void banish_offer(World& world, CardOffers& card_offers, std::size_t place) {
    const Offers before = card_offers.offered;
    world.entities.ensure<TakenCards>(world.director).banished.push_back(before[place]);
    card_offers.reserved = card_offers.reserved == before[place] ? Name{} : card_offers.reserved;
    Dealer{world, card_offers, before}.deal(next_deal(world, card_offers),
                                            static_cast<int>(before.size()));
    if (Offers& now = card_offers.offered; now.size() == before.size()) {
        std::rotate(now.begin() + place, now.end() - 1,
                    now.end()); // The new card takes the old one's place.
        rate_offers(world, card_offers);
    }
}

} // namespace flakfall
