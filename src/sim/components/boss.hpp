#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Boss {
    Name title{};
};

ComponentType boss_component();

} // namespace flakfall
