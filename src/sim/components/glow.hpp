#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Glow {
    Color color{};
    float radius = 32;
    Vec2 offset{};
};

ComponentType glow_component();

} // namespace flakfall
