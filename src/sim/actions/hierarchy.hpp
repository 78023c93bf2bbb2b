#pragma once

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

/// The same, as if they had always been there: nothing is drawn or hit along the way.
void snap_children(World& world, Entity parent);

/// The player, from 0, who owns an entity or its nearest owned ancestor.
int player_of(const World& world, Entity entity);

/// The nearest point at which the mode lets a player aim.
Vec2 within_aim(const World& world, Vec2 point);

/// Where a player aims, within those limits.
Vec2 aim_of(const World& world, int player);

} // namespace flakfall
