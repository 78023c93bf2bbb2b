#pragma once

#include "sim/components/credit.hpp"
#include "sim/world.hpp"

namespace flakfall {

// The status system then changes the entity. No name does nothing.
void give_status(World& world, Entity entity, Name status, const Credit& giver);
void cure_status(World& world, Entity entity, Name status);

bool has_status(const World& world, Entity entity, Name status);

/// By a status of its own or of an ancestor.
bool is_stunned(const World& world, Entity entity);

/// If a status added that reaction to the entity, whoever gave the status.
std::optional<Credit> credit_of_status(const World& world, Entity entity, Name reaction);

} // namespace flakfall
