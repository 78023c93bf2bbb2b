#include "bot/offer_choice.hpp"

#include "core/random.hpp"

#include <algorithm>

namespace flakfall {
namespace {

float liking(const BotSkill& skill, Name card) {
    const Weight* liked = find_named(skill.likes, card);
    return liked != nullptr ? liked->weight : skill.likes_others;
}

} // namespace

Pick choose_offer(const World& world, const BotSkill& skill, float roll) {
    const PlayState& play_state = world.play_state();
    if (const std::size_t places = play_state.destinations.size(); places > 0) {
        return Pick::travel(1 + static_cast<int>(roll * static_cast<float>(places)));
    }
    int reserve = 0; // Scrap saved for a ware, and not spent on rerolls.
    for (std::size_t place = play_state.wares.size(); place-- > 0;) {
        const Ware& ware = play_state.wares[place];
        if (ware.need > 0 && ware.need >= skill.mends_from && liking(skill, ware.name) > 0) {
            if (ware.price <= world.statistics.scrap) {
                return Pick::buy(static_cast<int>(place) + 1);
            }
            reserve = ware.price;
        }
    }
    const std::span<const Name> offers = world.offers();
    const auto place_of = [&](const Name& name) {
        return static_cast<std::size_t>(&name - offers.data());
    };
    float best_fit = 0;
    for (const Name& name : offers) {
        best_fit = std::max(best_fit, skill.builds && liking(skill, name) > 0
                                          ? play_state.offer_fits[place_of(name)]
                                          : 0);
    }
    if (skill.builds && best_fit < 1 && play_state.reroll_price &&
        world.statistics.scrap - reserve >= *play_state.reroll_price) {
        return Pick::reroll();
    }
    const Name* chosen = pick_by_weight(offers, roll, [&](const Name& name) {
        return play_state.offer_fits[place_of(name)] < best_fit
                   ? 0
                   : liking(skill, name) * play_state.offer_needs[place_of(name)];
    });
    return chosen != nullptr ? Pick::take(static_cast<int>(place_of(*chosen)) + 1)
                             : Pick::decline();
}

} // namespace flakfall
