#include "career/attackers.hpp"

#include "sim/siege/waves.hpp"

#include <algorithm>

namespace flakfall::career {
namespace {

Attackers attackers_of(const Rules& rules, const ModeRules& mode) {
    const Attack& attack = mode.attack;
    Attackers all;
    const auto add = [&](std::vector<Attacker>& list, Name name, int wave) {
        if (Attacker* known = find_named(list, name)) {
            known->first_wave = std::min(known->first_wave, wave);
        } else if (const Blueprint* prefab = find_named(rules.prefabs, name);
                   prefab != nullptr && prefab->find<Threat>() != nullptr) {
            list.push_back({name, mode.name, wave});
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
    for (const std::vector<Theme>* themes : {&attack.pool, &attack.twists}) {
        for (const Theme& theme : *themes) {
            add_threats_of(theme, theme.from);
        }
    }
    const int waves = static_cast<int>(attack.waves.size()) + (attack.endless ? 1 : 0);
    for (int number = 1; number <= waves; ++number) {
        const Wave& wave = *attack.wave(number);
        add_threats_of(wave, number);
        add(all.bosses, wave.boss, number);
        for (const Name boss : wave.bosses) {
            add(all.bosses, boss, number);
        }
    }
    const auto add_threats_in = [&](Name name, int wave) {
        const Place* place = find_named(rules.places, name);
        for (const Weight& threat : place != nullptr ? place->threats : Weights{}) {
            const bool is_new = find_named(all.threats, threat.name) == nullptr;
            add(all.threats, threat.name, wave);
            if (Attacker* added = find_named(all.threats, threat.name);
                added != nullptr && is_new) {
                added->place = name;
            }
        }
    };
    const Mode& layout = *mode.director.find<Mode>();
    add_threats_in(layout.place, 1);
    for (const Act& act : attack.acts) {
        add_threats_in(act.place, act.from);
        for (const Name place : act.places) {
            if (find_named(rules.places, place)->suits(layout)) {
                add_threats_in(place, act.from);
            }
        }
    }
    std::ranges::stable_sort(all.threats, {}, &Attacker::first_wave);
    return all;
}

void add_new_attackers(std::vector<Attacker>& known, const std::vector<Attacker>& more) {
    for (const Attacker& attacker : more) {
        if (find_named(known, attacker.name) == nullptr) {
            known.push_back(attacker);
        }
    }
}

} // namespace

ModesInOrder modes_on_menu(const Content& content) {
    ModesInOrder modes;
    for (const ModeRules& mode : content.rules->modes) {
        if (mode.director.find<Mode>()->listed || mode.name == content.defaults.mode) {
            modes.push_back(&mode);
        }
    }
    std::ranges::stable_sort(modes, {}, [&](const ModeRules* mode) {
        return std::pair{mode->name != content.defaults.mode, mode->poster.rank};
    });
    return modes;
}

Attackers attackers_in(const Rules& rules, const ModesInOrder& modes) {
    Attackers all;
    for (const ModeRules* mode : modes) {
        if (mode->director.find<Waves>() != nullptr) {
            const Attackers own = attackers_of(rules, *mode);
            add_new_attackers(all.threats, own.threats);
            add_new_attackers(all.bosses, own.bosses);
        }
    }
    return all;
}

Attackers attackers_in(const Content& content) {
    return attackers_in(*content.rules, modes_on_menu(content));
}

} // namespace flakfall::career
