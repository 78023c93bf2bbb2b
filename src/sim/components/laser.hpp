#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Laser {
    int damage = 0;
    float shown = 0.4F;
};

ComponentType laser_component();

} // namespace flakfall
