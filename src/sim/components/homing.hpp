#pragma once

#include "sim/components/hitbox.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Homing {
    float range = 0;
    float turn = 360;
    float seconds = 3;
    Side side = Side::player;
    int ticks = 0;
    float heading = 0;
    Entity prey{};
};

ComponentType homing_component();

} // namespace flakfall
