#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Scenery {
    Name sky{};
    Name ground{};
    Name music{};
};

ComponentType scenery_component();

} // namespace flakfall
