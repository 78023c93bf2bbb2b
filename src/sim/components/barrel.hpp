#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Barrel {
    float recoil = 0;
};

ComponentType barrel_component();

} // namespace flakfall
