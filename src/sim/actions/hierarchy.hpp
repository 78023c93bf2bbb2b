#pragma once

#include "sim/components/children.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Calls `visit(child)` for each child that still exists. `visit` may remove entities.
template <typename Visit>
void for_each_child(const World& world, Entity parent, Visit visit) {
    if (const auto* listed = world.entities.stored<Children>(parent)) {
        const Children children = *listed;
        for (const Child& child : children.entries) {
            if (world.entities.alive(child.entity)) {
                visit(child.entity);
            }
        }
    }
}

/// Where a child belongs on the field.
Vec2 place_of(const World& world, Entity parent, const Child& child);

/// Moves an entity's descendants to their places.
void move_children(World& world, Entity parent);

/// Like `move_children`, but resets previous positions too, so that nothing is drawn or hit along
/// the way.
void snap_children(World& world, Entity parent);

/// Takes an entity and its descendants out of play, as when it dies.
void make_inert(World& world, Entity entity);

/// Brings an entity and its descendants back into play, except those that are dead.
void wake(World& world, Entity entity);

} // namespace flakfall
