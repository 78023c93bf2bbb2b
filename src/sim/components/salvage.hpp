#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Salvage {
    int kills = 1;
};

ComponentType salvage_component();

} // namespace flakfall
