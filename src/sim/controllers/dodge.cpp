#include "sim/actions/aim.hpp"
#include "sim/components/motion.hpp"
#include "sim/components/steering.hpp"
#include "sim/components/weapons.hpp"
#include "sim/controllers/controller.hpp"

namespace flakfall {
namespace {

/// The centre of the blast whose edge is nearest, if that is within range.
std::optional<Vec2> danger_near(const World& world, Vec2 position, float range) {
    std::optional<Vec2> nearest;
    world.entities.each_in_order<Blast, Transform>(
        [&](const Blast& blast, const Transform& transform) {
            const float gap = distance(position, transform.position) - blast.reach;
            if (blast.side == Side::player && gap < range) {
                range = gap;
                nearest = transform.position;
            }
        });
    return nearest;
}

void evade(World& world, Entity entity) {
    const auto& dodge = world.entities.get<Dodge>(entity);
    Vec2& position = world.entities.get<Transform>(entity).position;
    const std::optional<Vec2> danger = danger_near(world, position, dodge.range);
    if (!danger || world.mode().ground - position.y <= std::max(dodge.floor, 1.0F)) {
        return;
    }
    const Vec2 landing = landing_of(world, entity).where;
    const Vec2 away = normalized(position - *danger);
    // It slips round a blast rather than backing away from it, and never toward the ground.
    const Vec2 escape = normalized({away.x < 0 ? -1.0F : 1.0F, std::min(away.y, 0.0F)});
    position += escape * dodge.speed * tick_seconds;
    position.x = std::clamp(position.x, 0.0F, world.mode().field.x);
    world.entities.get<Gravity>(entity).slope = slope_between(position, landing);
}

} // namespace

Controller dodge_controller() {
    return {.key = "dodge",
            .help = "Swerves round the player's blasts, then heads for its target again.",
            .needs = needing<Transform, Gravity, Dodge>(),
            .on_tick = evade};
}

} // namespace flakfall
