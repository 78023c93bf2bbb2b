#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Score {
    int points = 0;
    float lowest = 100'000;
};

ComponentType score_component();

} // namespace flakfall
