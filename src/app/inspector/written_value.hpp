#pragma once

#include "sim/commands.hpp"

namespace flakfall::app {

/// The value to write in the data so that an inspector edit is reproduced.
struct WrittenValue {
    Value written;
    Value in_force;            ///< `written` after the current overrides.
    bool is_as_it_was = false; ///< The data already has this value.
};

/// Finds the data value that comes nearest to the edit once the overrides in force and the entity's
/// statuses are applied.
WrittenValue written_value(const World& world, Entity entity, const EditCommand& edit);

} // namespace flakfall::app
