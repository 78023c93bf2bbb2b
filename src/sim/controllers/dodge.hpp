#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Dodge {
    float range = 0;
    float speed = 0;
    float floor = 0;
};

ComponentType dodge_component();
Controller dodge_controller();

} // namespace flakfall
