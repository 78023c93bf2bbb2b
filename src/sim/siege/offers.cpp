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

bool suits_what_is_held(const World& world, const Upgrade& upgrade) {
    const auto is_held = [&](Name name) { return level_of(world, name) > 0; };
    const auto shuts_it_out = [&](const Upgrade& other) {
        return std::ranges::count(other.excludes, upgrade.name) > 0 && is_held(other.name);
    };
    return std::ranges::all_of(upgrade.needs, is_held) &&
           std::ranges::none_of(upgrade.excludes, is_held) &&
           std::ranges::none_of(world.rules->upgrades, shuts_it_out);
}

/// How many other cards of its families are held.
float kin_held(const World& world, const Upgrade& upgrade) {
    return static_cast<float>(
        std::ranges::count_if(world.rules->upgrades, [&](const Upgrade& other) {
            return other.name != upgrade.name &&
                   std::ranges::find_first_of(other.families, upgrade.families) !=
                       other.families.end() &&
                   level_of(world, other.name) > 0;
        }));
}

bool is_missing_partner(const World& world, const Upgrade& card) {
    return std::ranges::any_of(evolutions_from(world, card), [&](const Upgrade* evolution) {
        return completes(world, card, *evolution);
    });
}

/// 0 for an upgrade that cannot be offered now. A repair is likelier the more it would mend.
float chance_of(const World& world, const Upgrades& rules, const Upgrade& upgrade) {
    const bool exhausted = upgrade.levels > 0 && level_of(world, upgrade.name) >= upgrade.levels;
    if (exhausted || upgrade.price > 0 || world.wave < upgrade.from ||
        !is_in_deck(world, upgrade) || !suits_what_is_held(world, upgrade)) {
        return 0;
    }
    const std::array percents{100.0F, rules.uncommon, rules.rare, rules.legendary};
    const float by_rarity = percents[static_cast<std::size_t>(upgrade.rarity)] / 100;
    const float by_family = 1 + rules.lean / 100 * kin_held(world, upgrade);
    const float by_evolution = is_missing_partner(world, upgrade) ? rules.partner / 100 : 1;
    const float by_level = level_of(world, upgrade.name) > 0 ? rules.held / 100 : 1;
    return upgrade.weight * by_rarity * by_family * by_evolution * by_level *
           (upgrade.gift.mends() ? need_for(world, upgrade.gift) : 1);
}

/// What a player who reads the cards can tell; see `Rulings::offer_fits`.
float fit_of(const World& world, const Upgrade& card) {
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
    Dealer(World& world, Upgrades& upgrades)
        : world_(world), upgrades_(upgrades), all_(world.rules->upgrades),
          passed_over_(std::exchange(upgrades.offered, {})) {
        for (const Upgrade& upgrade : all_) {
            chances_.push_back(chance_of(world, upgrades, upgrade));
        }
    }

    void deal(Random random) {
        for (int slot = 1; slot <= upgrades_.offers; ++slot) {
            if (const Upgrade* card = fill(slot, random.share())) {
                upgrades_.fits[upgrades_.offered.size()] = fit_of(world_, *card);
                upgrades_.offered.push_back(card->name);
                chance(*card) = 0;
            }
        }
    }

private:
    float& chance(const Upgrade& card) {
        return chances_[static_cast<std::size_t>(&card - all_.data())];
    }

    /// From the narrowest choice that has a card in it.
    const Upgrade* fill(int slot, float roll) {
        const auto* queue = world_.rule<LaunchQueue>();
        const Rarity least =
            queue != nullptr && queue->boss ? upgrades_.after_boss : Rarity::common;
        const bool mending = slot == upgrades_.offers && slot > 1;
        const auto is_fresh = [&](const Upgrade& card) {
            return !card.gift.mends() && std::ranges::count(passed_over_, card.name) == 0;
        };
        const Upgrade* card = draw(roll, [&](const Upgrade& one) {
            return slot == 1 ? one.evolution : mending && one.gift.mends();
        });
        card = card != nullptr ? card : draw(roll, [&](const Upgrade& one) {
            return is_fresh(one) && one.rarity >= least;
        });
        card = card != nullptr ? card : draw(roll, is_fresh);
        return card != nullptr ? card : draw(roll, [](const Upgrade&) { return true; });
    }

    /// Finding out whether a card is useful is slow, so only those that are drawn are asked.
    template <typename Qualifies>
    const Upgrade* draw(float roll, Qualifies qualifies) {
        for (;;) {
            const Upgrade* card = pick_by_weight(
                all_, roll, [&](const Upgrade& one) { return qualifies(one) ? chance(one) : 0; });
            if (card == nullptr || !world_.mode().only_useful || is_useful(world_, *card)) {
                return card;
            }
            chance(*card) = 0;
        }
    }

    World& world_;
    Upgrades& upgrades_;
    const std::vector<Upgrade>& all_;
    SmallList<Name, most_offers> passed_over_;
    std::vector<float> chances_;
};

} // namespace

void draw_offers(World& world, Upgrades& upgrades) {
    upgrades.offered = {};
    upgrades.rerolls = 0;
    Dealer{world, upgrades}.deal(stream_of(world, DrawStream::offers, world.wave));
}

void redraw_offers(World& world, Upgrades& upgrades) {
    Dealer{world, upgrades}.deal(
        stream_of(world, DrawStream::first_reroll, world.wave, upgrades.rerolls++));
}

} // namespace flakfall
