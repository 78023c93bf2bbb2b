#pragma once

#include "core/random.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// An entity's own generator. A child's comes from its parent's.
Random& random_of(World& world, Entity entity);

} // namespace flakfall
