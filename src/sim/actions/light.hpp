#pragma once

#include "sim/components/darkness.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Whether a point can be seen now. Without darkness, every point can.
bool is_lit(const World& world, Vec2 point);

/// How well an entity can be seen, from 0 to 1. A child without a hitbox is seen as its parent is.
float visibility_of(const World& world, Entity entity);

} // namespace flakfall
