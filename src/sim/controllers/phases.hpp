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
    float lasts = 0;
    Name status{};
    float calls = 0;
    int ticks = 0;
    int age = 0; ///< Ticks since the phase began, up to `lasts`.
    bool begun = false;
};

struct Phases {
    SmallList<Phase, 12> entries;
};

ComponentType phases_component();
Controller phases_controller();

} // namespace flakfall
