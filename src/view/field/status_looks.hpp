#pragma once

#include "sim/components/statuses.hpp"
#include "sim/rules/rules.hpp"
#include "view/draw_context.hpp"

namespace flakfall::view {

/// Calls `visit(status)` for each status of an entity. Does nothing for an inert entity.
template <typename Visit>
void for_each_status(const World& world, Entity entity, Visit visit) {
    const auto* statuses = world.entities.try_get<Statuses>(entity);
    if (statuses == nullptr || world.entities.has<Inert>(entity)) {
        return;
    }
    for (const HeldStatus& held : statuses->entries) {
        if (const Status* status = find_named(world.rules->statuses, held.name)) {
            visit(*status);
        }
    }
}

/// Draws an entity's status tints and icons over `picture`, its sprite, which is already drawn.
void draw_statuses(const DrawContext& context, Entity entity, const Picture& picture);

} // namespace flakfall::view
