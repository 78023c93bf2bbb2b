#pragma once

#include "sim/components/abilities.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall {

/// An entity's ability of that name; one that takes no time if it has none.
Ability ability_of(const World& world, Entity entity, Name name);

/// Whether the ability's delay, or its rest, is over.
bool is_ready(const World& world, Entity entity, Name name);

void start_rest(World& world, Entity entity, Name name);

/// Starts the warning for an ability, unless the entity is already winding one up.
void begin_charge(World& world, Entity entity, Name name, Entity victim = {});

/// Winds the ability up by a tick. On the tick it is due, gives the charge and starts the rest.
std::optional<Charge> advance_charge(World& world, Entity entity, Name name);

/// Shows the entity's ray, if it has one.
void show_ray(World& world, Entity entity, Vec2 to, int ticks);

/// Lets the entity's payload go.
void release_payload(World& world, Entity entity);

} // namespace flakfall
