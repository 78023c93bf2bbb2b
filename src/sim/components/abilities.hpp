#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Ability {
    Name name{};
    float rest = 0;
    float duration = 0;
    float delay = 0;
    int waited = 0;
    bool used = false;
};

struct Abilities {
    SmallList<Ability, 6> entries;
};

/// While an ability is being wound up, in plain sight.
struct Charge {
    Name ability{};
    int ticks = 0;
    int due = 0;
    Entity victim{}; ///< What it has locked on to, if anything.
};

ComponentType abilities_component();

} // namespace flakfall
