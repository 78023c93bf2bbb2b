#include "bot/offer_choice.hpp"

#include "sim/siege/upgrades.hpp"

namespace flakfall {

std::uint8_t choose_offer(const World& world, const BotSkill& skill, float roll) {
    const std::span<const Name> offers = world.offers();
    const Name* chosen = pick_by_weight(offers, roll, [&](Name name) {
        const Weight* liked = find_named(skill.likes, name);
        const Upgrade* upgrade = find_named(world.rules->upgrades, name);
        const float need =
            upgrade != nullptr && upgrade->gift.mends() ? need_for(world, upgrade->gift) : 1;
        return (liked != nullptr ? liked->weight : skill.likes_others) * need;
    });
    return chosen != nullptr ? static_cast<std::uint8_t>(chosen - offers.data() + 1)
                             : PlayerInput::decline;
}

} // namespace flakfall
