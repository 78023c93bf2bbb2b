#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Downpour {
    Name missile{};
    Name blast{};
    int missiles_a_blast = 1;
    float room = 0;
};

ComponentType downpour_component();

} // namespace flakfall
