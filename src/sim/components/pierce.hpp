#pragma once

#include "sim/components/hitbox.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Pierce {
    int damage = 1;
    float margin = 0;
    int most = 1000;
    Side side = Side::player;
    int hits = 0;
};

ComponentType pierce_component();

} // namespace flakfall
