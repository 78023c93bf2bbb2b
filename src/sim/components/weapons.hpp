#pragma once

#include "core/color.hpp"
#include "sim/components/body.hpp"

namespace flakfall {

struct Turret {
    Name fires{};
    int ammo = 0;
    float reload = 0;
    int most_in_flight = 1;
    int low_ammo = 0;
    int cost = 1;
    int burst = 1;
    float spread = 0;
    int ammo_left = ammo;
    int reload_ticks = 0;
    int number = 0;
    int shots_fired = 0;
};

struct Barrel {
    float recoil = 0;
};

/// A command, which the Turret system consumes.
struct Fire {
    Vec2 target;
};

/// On whatever a turret fired, while it flies.
struct Shot {
    Entity turret;
};

struct Blast {
    float radius = 0;
    float grow = 0;
    float linger = 0;
    float shrink = 0;
    int damage = 1;
    Side side = Side::player;
    int chain = 1;
    int ticks = 0;
    float reach = 0;
    float previous_reach = 0;
};

struct Guard {
    float arc = 360;
    Name image{};
    Vec2 size{};
    Vec2 offset{};
    Color tint{};
    bool raised = true;
};

struct Explosion {
    Name prefab{};
    float highest = -100'000;
};

struct Warhead {
    int damage = 0;
};

/// A command: the warhead has struck `victim`, or the ground if there is none.
struct Impact {
    Entity victim;
    Vec2 where;
};

} // namespace flakfall
