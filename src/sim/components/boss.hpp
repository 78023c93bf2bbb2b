#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Boss {
    Name title{};
    Name music{};
};

ComponentType boss_component();

} // namespace flakfall
