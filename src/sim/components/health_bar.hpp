#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct HealthBar {
    Vec2 offset{};
    bool hide_when_full = false;
    float width = 1;
    float opacity_when_full = 1;
};

ComponentType health_bar_component();

} // namespace flakfall
