#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Flight {
    float speed = 0;
    Name bursts_into{};
    Name mark{};
    Vec2 target{};
    bool has_target = false;
};

ComponentType flight_component();

} // namespace flakfall
