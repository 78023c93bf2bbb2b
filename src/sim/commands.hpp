#pragma once

#include "sim/world.hpp"

#include <variant>

namespace flakfall {

/// Makes a prefab, unaimed.
struct SpawnCommand {
    Name prefab;
    Vec2 position;
};

/// A change to the world from outside the game. It enters through `step`, like input.
using Command = std::variant<SpawnCommand>;

void obey(World& world, const Command& command);

} // namespace flakfall
