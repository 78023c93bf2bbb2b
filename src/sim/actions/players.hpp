#pragma once

#include "sim/world.hpp"

#include <algorithm>
#include <vector>

namespace flakfall {

/// The player, from 0, who owns an entity or its nearest owned ancestor.
int player_of(const World& world, Entity entity);

/// The nearest point at which the mode lets a player aim.
Vec2 within_aim(const World& world, Vec2 point);

/// Where a player aims, within those limits.
Vec2 aim_of(const World& world, int player);

/// The entities with a component, from the left edge of the field.
template <typename Component>
std::vector<Entity> from_the_left(const World& world) {
    std::vector<Entity> found;
    world.entities.each_in_order<Component>(
        [&](Entity entity, const Component&) { found.push_back(entity); });
    std::ranges::stable_sort(found, {}, [&](Entity entity) { return world.position_of(entity).x; });
    return found;
}

} // namespace flakfall
