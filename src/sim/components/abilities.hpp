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

/// On an entity while it winds up an ability, which the player sees as a warning.
struct Charge {
    Name ability{};
    int ticks = 0;
    int due = 0;
    Entity victim{}; ///< The entity locked on to, if any.
};

ComponentType abilities_component();

} // namespace flakfall
