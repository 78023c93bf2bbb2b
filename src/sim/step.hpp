#pragma once

#include "sim/commands.hpp"

#include <functional>
#include <span>

namespace flakfall {

/// Must call `run` once. It lets a caller who has a clock time each system.
using SystemRunner = std::function<void(std::string_view name, const std::function<void()>& run)>;

/// Advances the world by one tick. Nothing else changes it.
void step(World& world, const Input& input, std::span<const Command> commands = {},
          const SystemRunner& runner = {});

} // namespace flakfall
