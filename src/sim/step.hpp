#pragma once

#include "sim/commands.hpp"

#include <span>

namespace flakfall {

struct System {
    std::string_view name;
    void (*run)(World&);
};

/// Must run the system once on the world. It lets a caller who has a clock time each one.
using SystemRunner = std::function<void(const System&, World&)>;

/// Advances the world by one tick. Nothing else changes it.
void step(World& world, const Input& input, std::span<const Command> commands = {},
          const SystemRunner& runner = {});

} // namespace flakfall
