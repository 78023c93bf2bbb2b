#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Split {
    Vec2 heights{};
    float height = 0;
};

ComponentType split_component();
Controller split_controller();

} // namespace flakfall
