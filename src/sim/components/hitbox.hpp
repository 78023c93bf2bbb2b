#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

enum class Side { enemy, player };

struct Hitbox {
    float radius = 0;
    Side side = Side::enemy;
};

ComponentType hitbox_component();

} // namespace flakfall
