#include "bot/sighting.hpp"

#include "core/shapes.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/land.hpp"
#include "sim/actions/light.hpp"
#include "sim/actions/traits.hpp"
#include "sim/components/abilities.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/spin.hpp"
#include "sim/components/warhead.hpp"

namespace flakfall {

std::optional<Sighting> sight(const World& world, Entity entity) {
    const auto* transform = world.entities.try_get<Transform>(entity);
    const auto* hitbox = world.entities.try_get<Hitbox>(entity);
    const auto* health = world.entities.try_get<Health>(entity);
    if (transform == nullptr || hitbox == nullptr || health == nullptr ||
        hitbox->side != Side::enemy || health->max == 0 || world.entities.has<Inert>(entity) ||
        !Rect{{}, world.mode().field}.contains(transform->position) ||
        world.mode().shelters(transform->position) || visibility_of(world, entity) == 0) {
        return std::nullopt;
    }
    if (const auto* warhead = world.entities.try_get<Warhead>(entity);
        warhead != nullptr && warhead->damage == 0) {
        return std::nullopt;
    }
    const auto* guard = world.entities.try_get<Guard>(entity);
    const bool shielded = guard != nullptr && guard->raised && guard->arc > 0;
    if (shielded && guard->arc >= 360) {
        return std::nullopt;
    }
    Sighting sighting{entity,
                      transform->position,
                      velocity_of(world, entity, *transform),
                      hit_radius(*transform, *hitbox),
                      health->current,
                      shielded,
                      trait_of(world, entity, &ComponentTraits::dodges)};
    if (const auto* orbit = world.entities.try_get<Orbit>(entity)) {
        sighting.orbit = *orbit;
        sighting.velocity -=
            (orbit->offset - direction_of(orbit->angle_after(-tick_seconds)) * orbit->radius) /
            tick_seconds;
    }
    if (const auto* spin = world.entities.try_get<Spin>(entity); spin != nullptr && shielded) {
        sighting.gap = Orbit{.radius = sighting.radius,
                             .period = 360 / std::max(std::abs(spin->speed), 1.0F),
                             .clockwise = spin->speed > 0,
                             .angle = transform->rotation + 180};
    }
    return sighting;
}

float time_left(const World& world, const Sighting& sighting) {
    constexpr float no_hurry = 4.5F;
    constexpr float after_warning = 1;
    constexpr float worth_a_detour = 2;
    if (trait_of(world, sighting.entity, &ComponentTraits::is_prize)) {
        return worth_a_detour;
    }
    const auto* charge = world.entities.try_get<Charge>(sighting.entity);
    if (charge != nullptr && world.entities.alive(charge->victim)) {
        return to_seconds(charge->due - charge->ticks) + after_warning;
    }
    const float height = world.mode().ground - sighting.position.y;
    const bool falls = (world.entities.has<Gravity>(sighting.entity) ||
                        trait_of(world, sighting.entity, &ComponentTraits::aim) != nullptr) &&
                       sighting.velocity.y > 1;
    const float to_ground = falls ? height / sighting.velocity.y : no_hurry;
    const float to_landing =
        to_ground * (falls ? first_land(world, sighting.position,
                                        sighting.position + sighting.velocity * to_ground)
                                 .value_or(1)
                           : 1);
    return world.entities.has<Boss>(sighting.entity) ? std::min(to_landing, no_hurry) : to_landing;
}

} // namespace flakfall
