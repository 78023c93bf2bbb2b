#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Patrol {
    float height = 0;
    float margin = 0;
    float turns_within = 10;
    bool leftward = false;
};

ComponentType patrol_component();
Controller patrol_controller();

} // namespace flakfall
