#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Repair {
    float range = 0;
    int amount = 0;
    int total = 0;
    Vec2 offset{};
    float reach = 0;
    int given = 0;
    int ticks = 0;
    Entity patient{};
};

ComponentType repair_component();
Controller repair_controller();

} // namespace flakfall
