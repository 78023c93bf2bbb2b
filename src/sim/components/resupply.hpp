#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Resupply {
    float after = 0;
    int ticks = 0;
};

ComponentType resupply_component();

} // namespace flakfall
