#pragma once

#include "sim/components/hitbox.hpp"
#include "sim/events.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Arc {
    static constexpr int most_jumps = 32;

    int jumps = 1;
    float range = 0;
    int damage = 1;
    float delay = 0;
    Side side = Side::player;
    StreakLook streak{};
    SmallList<Entity, most_jumps> struck{};
    Vec2 tip{}; ///< Where the arc last struck.
    int ticks_to_wait = 0;
    bool is_spent = false;
};

ComponentType arc_component();

} // namespace flakfall
