#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Target {
    float weight = 1;
};

ComponentType target_component();

} // namespace flakfall
