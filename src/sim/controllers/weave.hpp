#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Weave {
    float width = 0;
    float period = 1;
    float phase = 0;
};

ComponentType weave_component();
Controller weave_controller();

} // namespace flakfall
