#pragma once

#include "sim/world.hpp"

namespace flakfall {

struct Airspace {
    int shots = 1;
    int shots_and_blasts = 1;
    int everything = 1;
};

ComponentType airspace_component();

/// Whether the mode has an airspace, with no room in it for another shot.
bool is_sky_full(const World& world);

} // namespace flakfall
