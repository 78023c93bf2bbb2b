#include "career/attackers.hpp"

#include <algorithm>

namespace flakfall::career {

Attackers attackers_in(const Content& content) {
    const Rules& rules = *content.rules;
    const Attack& attack = find_named(rules.modes, content.defaults.mode)->attack;
    Attackers all;
    const auto add = [&](std::vector<Attacker>& list, Name name, int wave) {
        if (Attacker* known = find_named(list, name)) {
            known->first_wave = std::min(known->first_wave, wave);
        } else if (const Blueprint* prefab = find_named(rules.prefabs, name);
                   prefab != nullptr && prefab->find<Threat>() != nullptr) {
            list.push_back({name, wave});
        }
    };
    const auto add_threats_of = [&](const auto& source, int wave) {
        for (const Name name : named_by(source.threats, source.formations, rules.formations)) {
            add(all.threats, name, wave);
        }
    };
    for (const RosterEntry& entry : attack.roster) {
        add(all.threats, entry.name, entry.from);
    }
    for (const Theme& theme : attack.pool) {
        add_threats_of(theme, theme.from);
    }
    int number = 0;
    for (const Wave& wave : attack.waves) {
        add_threats_of(wave, ++number);
        add(all.bosses, wave.boss, number);
        for (const Name boss : wave.bosses) {
            add(all.bosses, boss, number);
        }
    }
    std::ranges::stable_sort(all.threats, {}, &Attacker::first_wave);
    return all;
}

} // namespace flakfall::career
