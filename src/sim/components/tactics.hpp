#pragma once

#include "core/name.hpp"
#include "core/small_list.hpp"
#include "core/vec2.hpp"
#include "ecs/entity.hpp"

// The settings and state of the controllers that fight and help.

namespace flakfall {

struct Payload {
    Name prefab{};
    int count = 1;
    float spacing = 0;
};

struct Split {
    Vec2 heights{};
    float height = 0;
};

struct Laser {
    int damage = 0;
};

struct WeakPoint {};

struct Phase {
    Name name{};
    float below = 0;
    float after = 0;
    Name adds{};
    Vec2 offset{};
    bool regrows = false;
    int ticks = 0;
    bool begun = false;
};

struct Phases {
    SmallList<Phase, 6> entries;
};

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

struct Scout {
    float range = 0;
    float slows = 0;
    Name mark{};
};

/// On a threat that a scout has seen.
struct Spotted {
    Entity scout;
};

struct Gunner {
    Name fires{};
    float range = 0;
};

} // namespace flakfall
