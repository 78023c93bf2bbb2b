#pragma once

#include "sim/components/hitbox.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Pull {
    float speed = 0;
    float range = 0;
    Side side = Side::player;
};

ComponentType pull_component();

} // namespace flakfall
