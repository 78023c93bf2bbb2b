#pragma once

#include "sim/rules/component_type.hpp"

#include <optional>

namespace flakfall {

struct Tow {
    float distance = 0;

    /// The position after the last tow. Kept because the parent resets its children every tick.
    std::optional<Vec2> place{};
};

ComponentType tow_component();

} // namespace flakfall
