#pragma once

#include "sim/world.hpp"

#include <string>

namespace flakfall {

/// What to say when a world has stopped at one of its mode's limits.
std::string describe_runaway(const World& world);

} // namespace flakfall
