#pragma once

#include "sim/actions/nearby.hpp"
#include "sim/components/reactions.hpp"

namespace flakfall {

/// Carries out a reaction's actions on the entities that its `whom` and `near` select.
void react(World& world, Surroundings& surroundings, const DueReaction& due,
           const Reaction& reaction);

} // namespace flakfall
