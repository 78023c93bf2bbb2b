#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Cruise {
    float speed = 0;
    Vec2 heights{};
    float margin = 0;
    bool leftward = false;
};

ComponentType cruise_component();
Controller cruise_controller();

} // namespace flakfall
