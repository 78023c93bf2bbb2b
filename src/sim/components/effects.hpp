#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Effects {
    Name spawn{};
    Name fire{};
    Name damage{};
    Name death{};
    Name revival{};
    Name heal{};
    Name deflect{};
    Name charge{};
    Name phase{};
    Name landing{};
    Name always{};
    Name hurt{};
    Name ruin{};
};

ComponentType effects_component();

} // namespace flakfall
