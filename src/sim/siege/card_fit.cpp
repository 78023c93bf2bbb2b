#include "sim/siege/card_fit.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/upgrades.hpp"

#include <algorithm>

namespace flakfall {
namespace {

/// From 0 to 1.5, by how many other held cards share a family that still has a bonus to give or
/// keep.
float kinship(const World& world, const Card& card) {
    const int own = level_of(world, card.name) > 0 ? 1 : 0;
    float closest = 0;
    for (const Family& family : world.rules->families) {
        const int others = count_in_family(world, family.name) - own;
        if (std::ranges::count(card.families, family.name) > 0 && !family.bonuses.empty() &&
            others < family.bonuses.back().cards) {
            closest = std::max(closest,
                               1.5F * static_cast<float>(others) / static_cast<float>(others + 1));
        }
    }
    return closest;
}

} // namespace

float fit_of(const World& world, const Card& card) {
    if (card.evolution) {
        return 3;
    }
    if (advances_an_evolution(world, card)) {
        return 2;
    }
    const float by_evolution = evolutions_from(world, card).empty() ? 0 : 0.3F;
    return by_evolution + (level_of(world, card.name) > 0 ? 1 : kinship(world, card));
}

float worth_of(const World& world, const Card& card) {
    const bool has_partners =
        std::ranges::any_of(evolutions_from(world, card), [&](const Card* evolution) {
            return std::ranges::all_of(evolution->needs,
                                       [&](Name name) { return level_of(world, name) > 0; });
        });
    return static_cast<float>(levels_in_slot(world, card.name) - 1) + (has_partners ? 2.0F : 0.0F) +
           kinship(world, card);
}

} // namespace flakfall
