#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Health {
    int current = 0;
    int max = 0;
    bool remains = false;
    float fade = 0.5F;
    int takes = 100;
    int floor = 0; ///< Damage takes the entity no lower than this. See `Phase::lasts`.

    float share() const {
        return max > 0 ? static_cast<float>(current) / static_cast<float>(max) : 1;
    }
};

/// On an entity from its death until its removal or revival.
struct Dead {
    int ticks = 0;
};

/// On an entity that takes no part in the game: one that is dead or departing, and its children.
struct Inert {};

/// What did the damage.
struct Cause {
    Serial id = 0;
    /// The attacker's prefab or, for damage by a status or by the mode, the reaction's name.
    Name prefab{};
    int chain = 0; ///< 1 for a player's blast, one more for each kill since; 0 for the enemy.
    int depth = 0; ///< How many reactions in a row led to the damage.
    Entity attacker{};
    Entity source{}; ///< See `Credit::source`.
};

// Commands, which the Health system consumes.

struct Damage {
    int amount = 0;
    Cause by{};
};

struct Heal {
    int amount = 0;
    Cause by{};
};

struct Revive {
    int health = 0;
};

// Events, which live for one tick.

struct Damaged {
    int amount = 0;
    Vec2 where;
    Cause by;
};

struct Died {
    Vec2 where;
    Cause by;
};

struct Revived {
    Vec2 where;
};

ComponentType health_component();

} // namespace flakfall
