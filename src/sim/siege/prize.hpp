#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Prize {
    Name power_up{};
};

ComponentType prize_component();

} // namespace flakfall
