#pragma once

#include "sim/world.hpp"

namespace flakfall {

struct Pulse {
    SmallList<int, 64> radii{};
    int every = 1;
    int damage = 1;
    float harmless_below = 100'000;
    bool from_shot = false;
    int ticks = 0;
    int reach = 0;
};

ComponentType pulse_component();

/// Sizes each pulse, and asks for damage to what it touches.
void pulse_system(World& world);

} // namespace flakfall
