#include "sim/actions/light.hpp"

#include "core/angle.hpp"
#include "sim/actions/limits.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/children.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/systems/systems.hpp"

#include <algorithm>

namespace flakfall {
namespace {

bool belongs_to_boss(const World& world, Entity entity) {
    const auto* parent = world.entities.try_get<Parent>(entity);
    return world.entities.has<Boss>(entity) ||
           (parent != nullptr && belongs_to_boss(world, parent->entity));
}

} // namespace

void light_system(World& world) {
    world.entities.each<Light, Transform>(Without<Inert>{}, [&](const Light& light,
                                                                Transform& transform) {
        if (light.sweep > 0) {
            // Each lamp starts by its place on the field, so that a row of them does not swing as
            // one.
            const float swings =
                to_seconds(static_cast<int>(world.tick % to_ticks(light.period))) / light.period +
                transform.position.x / world.mode().field.x;
            transform.rotation = direction_of(360 * swings).x * light.sweep;
        }
    });
    const auto* darkness = world.mode_part<Darkness>();
    if (darkness == nullptr) {
        world.entities.remove_all<Seen>();
        return;
    }
    const float fading = tick_seconds / std::max(darkness->afterglow, tick_seconds);
    world.entities.each_in_order<Hitbox, Transform>(
        [&](Entity entity, const Hitbox& hitbox, const Transform& transform) {
            if (hitbox.side == Side::enemy && afford_scan<Blast, Light>(world)) {
                float& share = world.entities.ensure<Seen>(entity).share;
                share = belongs_to_boss(world, entity) || is_lit(world, transform.position)
                            ? 1
                            : std::max(share - fading, 0.0F);
            }
        });
}

} // namespace flakfall
