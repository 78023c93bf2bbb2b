#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Warhead {
    int damage = 0;
};

/// A command: the warhead has struck `victim`, or the ground if there is none.
struct Impact {
    Entity victim;
    Vec2 where;
};

ComponentType warhead_component();

} // namespace flakfall
