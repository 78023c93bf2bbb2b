#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Dive {
    Vec2 heights{};
    float boost = 1;
    float height = 0;
    bool diving = false;
};

ComponentType dive_component();
Controller dive_controller();

} // namespace flakfall
