#pragma once

#include "core/vec2.hpp"

// The settings and state of the controllers that move things.

namespace flakfall {

struct Hover {
    float speed = 0;
    float agility = 4;
    Vec2 home{};
    Vec2 goal{};
    Vec2 velocity{};
};

struct Patrol {
    float height = 0;
    float margin = 0;
    bool leftward = false;
};

struct Cruise {
    float speed = 0;
    Vec2 heights{};
    float margin = 0;
    bool leftward = false;
};

struct Dodge {
    float range = 0;
    float speed = 0;
    float floor = 0;
};

struct Weave {
    float width = 0;
    float period = 1;
    float phase = 0;
};

struct Dive {
    Vec2 heights{};
    float boost = 1;
    float height = 0;
    bool diving = false;
};

} // namespace flakfall
