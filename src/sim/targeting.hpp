#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// The position of the standing target that a roll from 0 to 1 falls on. With nothing of the
/// preferred kind any target will do, and with none at all, a point on the ground.
Vec2 choose_target(const World& world, Prey prey, float roll);

/// Sets a falling entity on a course that ends at `target`, whatever its speed.
void aim_at(World& world, Entity entity, Vec2 target);

/// Spawns a prefab where `source` is. What a threat releases is aimed with that threat's luck.
Entity release(World& world, Entity source, Name prefab);

/// Sends one of a wave's threats in from above the field.
void launch(World& world, const Waves& waves, const Launch& order);

} // namespace flakfall
