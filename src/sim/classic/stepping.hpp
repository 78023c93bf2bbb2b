#pragma once

#include "sim/world.hpp"

namespace flakfall {

struct Stepping {
    SmallList<int, 8> steps{1};
    bool paced = false;
    int longest = 255;
    Name bursts_into{};
    Name mark{};
    Vec2 target{};
    Vec2 stride{0, 1};
    bool has_target = false;
    int turret = 1; ///< The number of the turret that fired this shot.
};

ComponentType stepping_component();

/// Fixes the stride toward a whole pixel, to 1/256 of a unit.
void aim_steps(Stepping& stepping, Vec2 from, Vec2 target);

/// A vector cut to whole 256ths, which floats add up exactly.
Vec2 in_256ths(Vec2 vector);

/// How many steps a second an entity takes, on average.
float steps_a_second(const World& world, const Stepping& stepping);

/// Moves the player's stepping shots, then the attackers, and bursts those that arrive.
void stepping_system(World& world);

} // namespace flakfall
