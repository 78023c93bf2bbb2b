#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Hover {
    float speed = 0;
    float agility = 4;
    Vec2 home{};
    Vec2 goal{};
    Vec2 velocity{};
};

ComponentType hover_component();
Controller hover_controller();

} // namespace flakfall
