#pragma once

#include "content/content.hpp"

namespace flakfall::career {

struct Attacker {
    Name name{};        ///< The prefab.
    int first_wave = 1; ///< The soonest that it can come.
};

/// What the waves of the default mode can send, the soonest first.
struct Attackers {
    std::vector<Attacker> threats;
    std::vector<Attacker> bosses;
};

Attackers attackers_in(const Content& content);

} // namespace flakfall::career
