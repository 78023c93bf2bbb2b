#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Trail {
    Color color{};
    float width = 2;
    float length = 400;
    float dash = 0;
    bool solid = false;
};

ComponentType trail_component();

} // namespace flakfall
