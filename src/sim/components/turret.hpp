#pragma once

#include "sim/input.hpp"
#include "sim/rules/component_type.hpp"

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
    float repeat = 0;
    float calibre = 100;
    int pulses = 1;
    int ammo_left = ammo;
    int reload_ticks = 0;
    int number = 0;
    int shots_fired = 0;
};

/// A command, which the Turret system consumes.
struct Fire {
    Vec2 target;
};

/// On the director: the tick in which each player last had a turret fire.
struct LastShots {
    std::array<std::optional<std::int64_t>, most_players> ticks{};
};

/// On whatever a turret fired, while it flies.
struct Shot {
    Entity turret;
};

/// On a shot whose burst is larger or smaller than its prefab says.
struct Calibre {
    float scale = 1;
};

/// On the first shot of each round of ammunition that a turret spends, and then on the mine that
/// the shot becomes.
struct Round {
    Vec2 aim;
};

ComponentType turret_component();

} // namespace flakfall
