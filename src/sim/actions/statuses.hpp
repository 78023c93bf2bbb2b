#pragma once

#include "sim/components/credit.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// How many statuses one entity can have.
std::size_t most_statuses(const World& world);

// `give_status` and `cure_status` only edit the entity's list, and ignore an empty name.
// `statuses_system` then changes the entity.
void give_status(World& world, Entity entity, Name status, const Credit& giver);
void cure_status(World& world, Entity entity, Name status);

bool has_status(const World& world, Entity entity, Name status);

/// Whether a status of the entity, or of an ancestor, stuns it.
bool is_stunned(const World& world, Entity entity);

/// The giver of the status that added this reaction to the entity, if a status did.
std::optional<Credit> credit_of_status(const World& world, Entity entity, Name reaction);

} // namespace flakfall
