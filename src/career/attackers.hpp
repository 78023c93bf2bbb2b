#pragma once

#include "content/content.hpp"

namespace flakfall::career {

struct Attacker {
    Name name{};        ///< The attacker's prefab.
    int first_wave = 1; ///< The earliest wave that can send the attacker.
};

/// The threats and bosses that the default mode's waves can send, earliest first.
struct Attackers {
    std::vector<Attacker> threats;
    std::vector<Attacker> bosses;
};

Attackers attackers_in(const Content& content);

} // namespace flakfall::career
