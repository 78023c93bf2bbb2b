#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Payload {
    Name prefab{};
    int count = 1;
    float spacing = 0;
};

ComponentType payload_component();

} // namespace flakfall
