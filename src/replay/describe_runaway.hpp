#pragma once

#include "sim/world.hpp"

#include <string>

namespace flakfall {

/// The message for a game that has stopped at one of its mode's limits.
std::string describe_runaway(const World& world);

} // namespace flakfall
