#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Ray {
    Color color{};
    float width = 2;
    Vec2 to{};
    int ticks_left = 0;
};

ComponentType ray_component();

} // namespace flakfall
