#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Explosion {
    Name prefab{};
    float highest = -100'000;
};

ComponentType explosion_component();

} // namespace flakfall
