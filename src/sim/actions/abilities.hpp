#pragma once

#include "sim/components/abilities.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall {

/// An entity's ability of that name, or a default with no rest, delay or duration.
Ability ability_of(const World& world, Entity entity, Name name);

/// Whether the ability's delay, or its rest, is over.
bool is_ready(const World& world, Entity entity, Name name);

void start_rest(World& world, Entity entity, Name name);

/// Starts the warning for an ability, unless the entity is already winding one up.
void begin_charge(World& world, Entity entity, Name name, Entity victim = {});

/// Advances the ability's wind-up by a tick. When the wind-up is complete, returns the `Charge` and
/// starts the ability's rest.
std::optional<Charge> advance_charge(World& world, Entity entity, Name name);

/// Shows the entity's ray, if it has one.
void show_ray(World& world, Entity entity, Vec2 to, int ticks);

/// Spawns the entity's `Payload`, in a row centred on the entity.
void release_payload(World& world, Entity entity);

} // namespace flakfall
