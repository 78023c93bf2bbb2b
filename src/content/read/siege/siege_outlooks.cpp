#include "content/read/siege/checks.hpp"

#include <algorithm>

namespace flakfall {

Outlooks outlooks_with_siege(const Rules& rules) {
    std::vector<const Overrides*> layers;
    std::vector<Name> elites;
    const auto add = [&](const auto&... lists) {
        const auto add_one = [&](const auto& record) { layers.push_back(&record.overrides); };
        (std::ranges::for_each(lists, add_one), ...);
    };
    add(rules.modes, rules.places, rules.difficulties, rules.cards, rules.batteries, rules.alerts,
        rules.power_ups, rules.twists, rules.missions);
    for (const Family& family : rules.families) {
        add(family.bonuses);
    }
    for (const ModeRules& mode : rules.modes) {
        const Attack& attack = mode.attack;
        add(attack.acts, attack.waves, attack.pool, attack.twists);
        layers.push_back(&attack.for_two);
        if (attack.endless) {
            layers.push_back(&attack.endless->overrides);
        }
        std::ranges::transform(attack.elite, std::back_inserter(elites), &Weight::name);
    }
    return {rules, layers, elites};
}

} // namespace flakfall
