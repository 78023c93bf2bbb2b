#pragma once

#include "sim/world.hpp"

namespace flakfall {

struct Flier {
    int every = 1;
    bool leftward = false;
    int waited = 0;
    int covered = 0; ///< Units flown since the flier entered or last fired.
};

ComponentType flier_component();

void flier_system(World& world);

} // namespace flakfall
