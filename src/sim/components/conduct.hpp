#pragma once

#include "core/color.hpp"
#include "core/name.hpp"
#include "core/small_list.hpp"
#include "ecs/entity.hpp"

// What every controller may use: its attachment, cooldowns, and the two ways of showing an act.

namespace flakfall {

struct Attachment {
    Name name{}; ///< The controller's.
    bool started = false;
};

struct Controllers {
    SmallList<Attachment, 8> entries;
};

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

struct Ray {
    Color color{};
    float width = 2;
    Vec2 to{};
    int ticks_left = 0;
};

} // namespace flakfall
