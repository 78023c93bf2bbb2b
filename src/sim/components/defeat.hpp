#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Defeat {
    bool had_cities = false;
};

ComponentType defeat_component();

} // namespace flakfall
