#pragma once

#include "sim/commands.hpp"

#include <span>

namespace flakfall {

/// Advances the world by one tick. Nothing else changes it.
void step(World& world, const Input& input, std::span<const Command> commands = {});

} // namespace flakfall
