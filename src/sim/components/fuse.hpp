#pragma once

#include "sim/components/hitbox.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Fuse {
    float range = 0;
    float arms_after = 0;
    Name bursts_into{};
    Side side = Side::player;
    int ticks = 0;
};

ComponentType fuse_component();

} // namespace flakfall
