#include "bot/sighting.hpp"

#include "core/shapes.hpp"
#include "sim/actions/damage.hpp"
#include "sim/classic/sky_count.hpp"
#include "sim/components/conduct.hpp"
#include "sim/components/motion.hpp"
#include "sim/components/steering.hpp"

namespace flakfall {

namespace {

/// What moves only on some ticks is seen at its average speed.
Vec2 velocity_of(const World& world, Entity entity, const Transform& transform) {
    if (const auto* stepping = world.entities.try_get<Stepping>(entity)) {
        return stepping->stride * steps_a_second(world, *stepping);
    }
    if (const auto* flier = world.entities.try_get<Flier>(entity)) {
        return {(flier->leftward ? -1.0F : 1.0F) / to_seconds(flier->every), 0};
    }
    return (transform.position - transform.previous_position) / tick_seconds;
}

} // namespace

std::optional<Sighting> sight(const World& world, Entity entity) {
    const auto* transform = world.entities.try_get<Transform>(entity);
    const auto* hitbox = world.entities.try_get<Hitbox>(entity);
    const auto* health = world.entities.try_get<Health>(entity);
    if (transform == nullptr || hitbox == nullptr || health == nullptr ||
        hitbox->side != Side::enemy || health->max == 0 || world.entities.has<Inert>(entity) ||
        !Rect{{}, world.mode().field}.contains(transform->position)) {
        return std::nullopt;
    }
    const auto* guard = world.entities.try_get<Guard>(entity);
    const bool shielded = guard != nullptr && guard->raised;
    if (shielded && guard->arc >= 360) {
        return std::nullopt;
    }
    return Sighting{entity,
                    transform->position,
                    velocity_of(world, entity, *transform),
                    hit_radius(*transform, *hitbox),
                    health->current,
                    shielded,
                    world.entities.has<Dodge>(entity) || world.entities.has<Prober>(entity)};
}

float time_left(const World& world, const Sighting& sighting) {
    constexpr float no_hurry = 4.5F;
    constexpr float after_warning = 1;
    constexpr float worth_a_detour = 2;
    if (world.entities.has<Prize>(sighting.entity)) {
        return worth_a_detour;
    }
    const auto* charge = world.entities.try_get<Charge>(sighting.entity);
    if (charge != nullptr && world.entities.alive(charge->victim)) {
        return to_seconds(charge->due - charge->ticks) + after_warning;
    }
    const float height = world.mode().ground - sighting.position.y;
    const bool falls = (world.entities.has<Gravity>(sighting.entity) ||
                        world.entities.has<Stepping>(sighting.entity)) &&
                       sighting.velocity.y > 1;
    return falls ? height / sighting.velocity.y : no_hurry;
}

} // namespace flakfall
