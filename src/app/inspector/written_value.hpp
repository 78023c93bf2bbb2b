#pragma once

#include "sim/commands.hpp"

namespace flakfall::app {

/// What the data should say for an edit to hold.
struct WrittenValue {
    Value written;
    Value in_force;            ///< What the overrides in force make of it.
    bool is_as_it_was = false; ///< The data says so already.
};

/// The value that the overrides in force, and the entity's statuses, bring nearest to the edit's.
WrittenValue written_value(const World& world, Entity entity, const EditCommand& edit);

} // namespace flakfall::app
