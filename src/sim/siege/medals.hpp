#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// The game so far, in the terms of a goal.
Goal achieved(const World& world);

bool meets(const Goal& done, const Goal& wanted);

} // namespace flakfall
