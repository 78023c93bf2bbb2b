#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Spin {
    float speed = 0;
    float angle = 0;
    bool has_begun = false;
};

ComponentType spin_component();

} // namespace flakfall
