#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Guard {
    float arc = 360;
    bool sealed = false;
    Name image{};
    Vec2 size{};
    Vec2 offset{};
    Color tint{};
    bool raised = true;
};

ComponentType guard_component();

} // namespace flakfall
