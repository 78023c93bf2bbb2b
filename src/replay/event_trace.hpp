#pragma once

#include "sim/world.hpp"

#include <string>

namespace flakfall {

/// A line of JSON for each event of the last tick.
std::string trace_events(const World& world);

} // namespace flakfall
