#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

struct Gunner {
    Name fires{};
    float range = 0;
    int lead_rounds = 3;
    bool spares_duds = false;
};

ComponentType gunner_component();
Controller gunner_controller();

} // namespace flakfall
