#pragma once

#include "sim/components/hitbox.hpp"

namespace flakfall {

struct Blast {
    float radius = 0;
    float grow = 0;
    float linger = 0;
    float shrink = 0;
    int damage = 1;
    Side side = Side::player;
    int grow_curve = 3;
    int shrink_curve = 2;
    int chain = 1;
    int ticks = 0;
    float reach = 0;
    float previous_reach = 0;
};

ComponentType blast_component();

} // namespace flakfall
