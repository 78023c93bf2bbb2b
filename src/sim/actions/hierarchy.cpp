#include "sim/actions/hierarchy.hpp"

#include "core/angle.hpp"

namespace flakfall {
namespace {

void place_descendants(World& world, Entity parent, bool snap) {
    const auto* children = world.entities.try_get<Children>(parent);
    const auto* above = world.entities.try_get<Transform>(parent);
    if (children == nullptr) {
        return;
    }
    for (const Child& child : children->entries) {
        // The director has no position, so its children move freely, but their own children follow.
        auto* transform = world.entities.try_get<Transform>(child.entity);
        if (transform != nullptr && above != nullptr) {
            transform->position = place_of(world, parent, child);
            transform->inherited_scale = above->full_scale();
            if (snap) {
                transform->previous_position = transform->position;
            }
        }
        place_descendants(world, child.entity, snap);
    }
}

} // namespace

Vec2 place_of(const World& world, Entity parent, const Child& child) {
    const auto* above = world.entities.stored<Transform>(parent);
    if (above == nullptr) {
        return child.offset;
    }
    return above->position + rotated(child.offset * above->full_scale(), above->rotation);
}

void move_children(World& world, Entity parent) {
    place_descendants(world, parent, false);
}

void snap_children(World& world, Entity parent) {
    place_descendants(world, parent, true);
}

void make_inert(World& world, Entity entity) {
    world.entities.ensure<Inert>(entity);
    for_each_child(world, entity, [&](Entity child) { make_inert(world, child); });
}

void wake(World& world, Entity entity) {
    if (!world.entities.has<Dead>(entity)) {
        world.entities.remove<Inert>(entity);
        for_each_child(world, entity, [&](Entity child) { wake(world, child); });
    }
}

} // namespace flakfall
