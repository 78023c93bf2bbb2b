#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Phase {
    Name name{};
    float below = 0;
    float after = 0;
    Name adds{};
    Vec2 offset{};
    bool regrows = false;
    int ticks = 0;
    bool begun = false;
};

struct Phases {
    SmallList<Phase, 6> entries;
};

ComponentType phases_component();
Controller phases_controller();

} // namespace flakfall
