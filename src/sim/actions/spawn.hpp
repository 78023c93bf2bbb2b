#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// Makes an entity and its children. The handle is not alive if there is no such prefab, or if
/// the world is full.
Entity spawn(World& world, Name prefab, Vec2 position);

/// Gives an entity a blueprint's component, in its initial state.
void add_part(World& world, Entity entity, const Part& part);

/// Makes the children that an entity lists and has not yet had.
void spawn_children(World& world, Entity parent);

/// Respawns each child that is gone and is marked `returns`.
void bring_back_children(World& world);

/// Takes an entity and its children out of the game, without a death. One with reactions or
/// statuses is inert until the reactions have run, and only then gone.
void remove_entity(World& world, Entity entity);

} // namespace flakfall
