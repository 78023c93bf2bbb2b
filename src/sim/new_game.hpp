#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// A world at tick 0, with its turrets and cities standing. The rules must have the setup's mode.
World new_game(std::shared_ptr<const Rules> rules, const Setup& setup);

} // namespace flakfall
