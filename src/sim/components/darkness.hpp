#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Darkness {
    float lamp = 0;
    float blast_light = 0;
    float glow = 0;
    float afterglow = 0;
};

/// Lights a circle, or a wedge in the direction that the entity faces.
struct Light {
    float reach = 0;
    float arc = 360;
    float sweep = 0;
    float period = 10;
    Color color{255, 244, 210};
};

/// On each enemy while there is darkness.
struct Seen {
    float share = 0; ///< 1 while the enemy is lit. It falls to 0 over the afterglow.
};

ComponentType darkness_component();
ComponentType light_component();

} // namespace flakfall
