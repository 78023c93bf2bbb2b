#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

#include <variant>

namespace flakfall {

/// Spawns a prefab, without aiming it.
struct SpawnCommand {
    Name prefab;
    Vec2 position;
};

/// Swaps the rules under a running game. The size of the field and the ground stay as they are.
struct ReloadCommand {
    std::shared_ptr<const Rules> rules;
};

/// Writes one field of one entity.
struct EditCommand {
    Serial id = 0;
    const ComponentType* type = nullptr;
    Name entry;
    const Field* field = nullptr;
    Value value;
    NameBook spellings{}; ///< The spellings of the names in `value`.
};

/// Switches one entity's component off or on.
struct SwitchCommand {
    Serial id = 0;
    const ComponentType* type = nullptr;
    bool on = true;
};

/// Plays on after a victory.
struct GoOnCommand {};

/// A change to the world from outside the game. It enters through `step`, like input.
using Command = std::variant<SpawnCommand, ReloadCommand, EditCommand, SwitchCommand, GoOnCommand>;

void apply_commands(World& world, std::span<const Command> commands);

} // namespace flakfall
