#pragma once

#include "sim/rules/component_type.hpp"

#include <optional>

namespace flakfall {

struct Tow {
    float distance = 0;

    std::optional<Vec2> place{}; ///< Where it was left, as its parent puts it back in every tick.
};

ComponentType tow_component();

} // namespace flakfall
