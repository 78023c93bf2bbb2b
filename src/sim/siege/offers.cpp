#include "sim/siege/offers.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/launch.hpp"
#include "sim/siege/streams.hpp"
#include "sim/siege/usefulness.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace flakfall {
namespace {

bool suits_what_is_held(const World& world, const Card& card) {
    const auto is_held = [&](Name name) { return level_of(world, name) > 0; };
    const auto shuts_it_out = [&](const Card& other) {
        return std::ranges::count(other.excludes, card.name) > 0 && is_held(other.name);
    };
    return std::ranges::all_of(card.needs, is_held) &&
           std::ranges::none_of(card.excludes, is_held) &&
           std::ranges::none_of(world.rules->cards, shuts_it_out);
}

/// How many other held cards share a family with `card`.
float kin_held(const World& world, const Card& card) {
    return static_cast<float>(std::ranges::count_if(world.rules->cards, [&](const Card& other) {
        return other.name != card.name &&
               std::ranges::find_first_of(other.families, card.families) != other.families.end() &&
               level_of(world, other.name) > 0;
    }));
}

bool is_missing_partner(const World& world, const Card& card) {
    return std::ranges::any_of(evolutions_from(world, card), [&](const Card* evolution) {
        return completes(world, card, *evolution);
    });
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
    const float by_evolution = is_missing_partner(world, card) ? rules.partner / 100 : 1;
    const float by_level = level_of(world, card.name) > 0 ? rules.held / 100 : 1;
    return card.weight * by_rarity * by_family * by_evolution * by_level *
           (card.gift.mends() ? need_for(world, card.gift) : 1);
}

/// How well a card suits those held, as a player could tell; see `PlayState::offer_fits`.
float fit_of(const World& world, const Card& card) {
    if (card.evolution) {
        return 3;
    }
    if (is_missing_partner(world, card)) {
        return 2;
    }
    if (level_of(world, card.name) > 0) {
        return 0;
    }
    float by_family = 0;
    for (const Family& family : world.rules->families) {
        if (std::ranges::count(card.families, family.name) > 0 &&
            bonus_level(world, family) < std::ssize(family.bonuses)) {
            const auto held = static_cast<float>(count_in_family(world, family.name));
            by_family = std::max(by_family, 1.5F * held / (held + 1));
        }
    }
    return by_family + (evolutions_from(world, card).empty() ? 0 : 0.5F);
}

class Dealer {
public:
    Dealer(World& world, CardOffers& card_offers)
        : world_(world), card_offers_(card_offers), all_(world.rules->cards),
          passed_over_(std::exchange(card_offers.offered, {})) {
        for (const Card& card : all_) {
            chances_.push_back(chance_of(world, card_offers, card));
        }
    }

    void deal(Random random) {
        for (int slot = 1; slot <= card_offers_.offers; ++slot) {
            if (const Card* card = fill(slot, random.share())) {
                card_offers_.fits[card_offers_.offered.size()] = fit_of(world_, *card);
                card_offers_.offered.push_back(card->name);
                chance(*card) = 0;
            }
        }
    }

private:
    float& chance(const Card& card) {
        return chances_[static_cast<std::size_t>(&card - all_.data())];
    }

    /// Draws the card for a slot: an evolution for the first or a repair for the last, or else a
    /// fresh card that is rare enough, or else any fresh card, or else any card.
    const Card* fill(int slot, float roll) {
        const auto* queue = world_.mode_part<LaunchQueue>();
        const Rarity least =
            queue != nullptr && queue->boss ? card_offers_.after_boss : Rarity::common;
        const bool mending = slot == card_offers_.offers && slot > 1;
        const auto is_fresh = [&](const Card& card) {
            return !card.gift.mends() && std::ranges::count(passed_over_, card.name) == 0;
        };
        const Card* card = draw(roll, [&](const Card& one) {
            return slot == 1 ? one.evolution : mending && one.gift.mends();
        });
        card = card != nullptr ? card : draw(roll, [&](const Card& one) {
            return is_fresh(one) && one.rarity >= least;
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
    SmallList<Name, most_offers> passed_over_;
    std::vector<float> chances_;
};

} // namespace

void draw_offers(World& world, CardOffers& card_offers) {
    card_offers.offered = {};
    card_offers.rerolls = 0;
    Dealer{world, card_offers}.deal(stream_of(world, DrawStream::offers, world.wave));
}

void redraw_offers(World& world, CardOffers& card_offers) {
    Dealer{world, card_offers}.deal(
        stream_of(world, DrawStream::first_reroll, world.wave, card_offers.rerolls++));
}

} // namespace flakfall
