#include "sim/siege/attack_choice.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/objective.hpp"

#include <algorithm>

namespace flakfall {

bool has_choice_of_attack(const World& world, int wave) {
    const ModeRules* mode = mode_rules(world);
    const Wave* listed = mode != nullptr ? mode->attack.wave(wave) : nullptr;
    return listed != nullptr && listed->choice && mission_of(world) == nullptr &&
           std::ranges::any_of(mode->attack.twists, [&](const Theme& twist) {
               return twist.from <= wave && wave <= twist.to;
           });
}

bool is_risked(const World& world, int wave) {
    const auto* risks = world.mode_part<Risks>();
    return risks != nullptr && std::ranges::count(risks->waves, wave) > 0;
}

} // namespace flakfall
