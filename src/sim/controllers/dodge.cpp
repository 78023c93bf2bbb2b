#include "sim/controllers/dodge.hpp"

#include "core/accepts.hpp"
#include "sim/actions/aim.hpp"
#include "sim/actions/limits.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/hazard.hpp"

namespace flakfall {
namespace {

/// The centre of the blast whose edge is nearest, if that is within range.
std::optional<Vec2> danger_near(const World& world, Vec2 position, float range) {
    std::optional<Vec2> nearest;
    const auto consider = [&](Vec2 centre, float reach) {
        if (const float gap = distance(position, centre) - reach; gap < range) {
            range = gap;
            nearest = centre;
        }
    };
    world.entities.each_in_order<Blast, Transform>(
        [&](const Blast& blast, const Transform& transform) {
            if (blast.side == Side::player) {
                consider(transform.position, blast.reach);
            }
        });
    if (world.mode().mix_parts) {
        world.entities.each_in_order<Hazard, Transform>(
            [&](const Hazard& hazard, const Transform& transform) {
                consider(transform.position, hazard.reach);
            });
    }
    return nearest;
}

void evade(World& world, Entity entity) {
    if (!afford_scan<Blast, Hazard>(world)) {
        return;
    }
    const auto& dodge = world.entities.get<Dodge>(entity);
    Vec2& position = world.entities.get<Transform>(entity).position;
    const std::optional<Vec2> danger = danger_near(world, position, dodge.range);
    if (!danger || world.mode().ground - position.y <= std::max(dodge.floor, 1.0F)) {
        return;
    }
    const Vec2 landing = landing_of(world, entity).where;
    const Vec2 away = normalized(position - *danger);
    // Slip sideways round the blast rather than back away from it, and never toward the ground.
    const Vec2 escape = normalized({away.x < 0 ? -1.0F : 1.0F, std::min(away.y, 0.0F)});
    position += escape * dodge.speed * tick_seconds;
    position.x = std::clamp(position.x, 0.0F, world.mode().field.x);
    steer_to(world, entity, landing);
}

} // namespace

ComponentType dodge_component() {
    return describe<Dodge>({
        .name = "dodge",
        .help = "The settings of the dodge controller.",
        .fields{
            setting<&Dodge::range>("range", required(accepts::length()),
                                   "How far from a blast's edge the entity begins to dodge."),
            setting<&Dodge::speed>("speed", required(accepts::speed()),
                                   "How fast the entity dodges."),
            setting<&Dodge::floor>("floor", accepts::length(),
                                   "The entity stops dodging this near to the ground."),
        },
        .traits{.dodges = true},
    });
}

Controller dodge_controller() {
    return {.key = "dodge",
            .help = "Swerves round the player's blasts, then heads for its target again.",
            .needs = needing<Transform, Gravity, Dodge>(),
            .on_tick = evade};
}

} // namespace flakfall
