#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct HealthBar {
    Vec2 offset{};
    bool hide_when_full = false;
};

ComponentType health_bar_component();

} // namespace flakfall
