#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Scout {
    float range = 0;
    float slows = 0;
    Name mark{};
};

/// On a threat that a scout has seen.
struct Spotted {
    Entity scout;
};

ComponentType scout_component();
Controller scout_controller();

} // namespace flakfall
