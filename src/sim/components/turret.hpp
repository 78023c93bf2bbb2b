#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Turret {
    Name fires{};
    int ammo = 0;
    float reload = 0;
    int most_in_flight = 1;
    int low_ammo = 0;
    int cost = 1;
    int burst = 1;
    float spread = 0;
    int ammo_left = ammo;
    int reload_ticks = 0;
    int number = 0;
    int shots_fired = 0;
};

/// A command, which the Turret system consumes.
struct Fire {
    Vec2 target;
};

/// On whatever a turret fired, while it flies.
struct Shot {
    Entity turret;
};

ComponentType turret_component();

} // namespace flakfall
