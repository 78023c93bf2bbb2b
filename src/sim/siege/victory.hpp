#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Victory {
    int wave = 1;
};

ComponentType victory_component();

} // namespace flakfall
