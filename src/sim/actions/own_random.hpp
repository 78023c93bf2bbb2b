#pragma once

#include "core/random.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// An entity's own random generator, made on first use. A child's is seeded from its parent's.
Random& random_of(World& world, Entity entity);

} // namespace flakfall
