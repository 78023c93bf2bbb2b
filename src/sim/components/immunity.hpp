#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Immunity {
    SmallList<Name, 8> to{};
};

ComponentType immunity_component();

} // namespace flakfall
