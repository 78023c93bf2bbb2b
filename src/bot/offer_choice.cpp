#include "bot/offer_choice.hpp"

#include "core/random.hpp"

namespace flakfall {

std::uint8_t choose_offer(const World& world, const BotSkill& skill, float roll) {
    const std::span<const Name> offers = world.offers();
    const Name* chosen = pick_by_weight(offers, roll, [&](const Name& name) {
        const Weight* liked = find_named(skill.likes, name);
        const float need =
            world.rulings().offer_needs[static_cast<std::size_t>(&name - offers.data())];
        return (liked != nullptr ? liked->weight : skill.likes_others) * need;
    });
    return chosen != nullptr ? static_cast<std::uint8_t>(chosen - offers.data() + 1)
                             : PlayerInput::decline;
}

} // namespace flakfall
