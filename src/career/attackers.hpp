#pragma once

#include "content/content.hpp"

#include <vector>

namespace flakfall::career {

using ModesInOrder = std::vector<const ModeRules*>;

/// The default mode, and then the other listed modes by rank.
ModesInOrder modes_on_menu(const Content& content);

struct Attacker {
    Name name{};        ///< The attacker's prefab.
    Name mode{};        ///< The first of the modes that can send the attacker.
    int first_wave = 1; ///< The earliest wave of that mode that can send the attacker.
    Name place{};       ///< A place that the attacker belongs to, if only places send it.
};

/// The threats and bosses that some modes' waves can send, by mode and then earliest first.
struct Attackers {
    std::vector<Attacker> threats;
    std::vector<Attacker> bosses;
};

Attackers attackers_in(const Rules& rules, const ModesInOrder& modes);

/// The attackers of the modes on the menu.
Attackers attackers_in(const Content& content);

} // namespace flakfall::career
