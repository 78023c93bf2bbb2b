#include "bot/sighting.hpp"

#include "core/shapes.hpp"
#include "sim/combat.hpp"

namespace flakfall {

std::optional<Sighting> sight(const World& world, Entity entity) {
    const auto* transform = world.entities.try_get<Transform>(entity);
    const auto* hitbox = world.entities.try_get<Hitbox>(entity);
    const auto* health = world.entities.try_get<Health>(entity);
    if (transform == nullptr || hitbox == nullptr || health == nullptr ||
        hitbox->side != Side::enemy || health->max == 0 || world.entities.has<Inert>(entity) ||
        !Rect{{}, world.mode().field}.contains(transform->position)) {
        return std::nullopt;
    }
    return Sighting{entity, transform->position,
                    (transform->position - transform->previous_position) / tick_seconds,
                    hit_radius(*transform, *hitbox), health->current};
}

float time_left(const World& world, const Sighting& sighting) {
    constexpr float no_hurry = 6;
    const float height = world.mode().ground - sighting.position.y;
    return sighting.velocity.y > 1 ? height / sighting.velocity.y : no_hurry;
}

} // namespace flakfall
