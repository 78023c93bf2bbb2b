#pragma once

#include "sim/commands.hpp"

#include <functional>
#include <span>

namespace flakfall {

/// Wraps each system's run, so that a caller with a clock can time it. Must call `run` once.
using SystemRunner = std::function<void(std::string_view name, const std::function<void()>& run)>;

/// Advances the world by one tick. Nothing else changes it.
void step(World& world, const Input& input, std::span<const Command> commands = {},
          const SystemRunner& runner = {});

} // namespace flakfall
