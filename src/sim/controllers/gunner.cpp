#include "core/angle.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/motion.hpp"
#include "sim/components/tactics.hpp"
#include "sim/controllers/abilities.hpp"
#include "sim/controllers/controller.hpp"

namespace flakfall {
namespace {

constexpr Name firing{"fire"};
constexpr int lead_rounds = 3;

/// The threat in range that is nearest to the ground, and that a blast could harm.
const Transform* find_mark(const World& world, Vec2 position, float range) {
    const Transform* lowest = nullptr;
    std::pair<float, Serial> best;
    world.entities.each<Threat, Hitbox, Transform>(
        Without<Inert>{},
        [&](Entity threat, const Threat&, const Hitbox&, const Transform& transform) {
            const std::pair rank{-transform.position.y, world.entities.serial(threat)};
            if (distance(position, transform.position) <= range &&
                !deflects(world, threat, position) && (lowest == nullptr || rank < best)) {
                lowest = &transform;
                best = rank;
            }
        });
    return lowest;
}

void fire_at_will(World& world, Entity entity) {
    const auto& gunner = world.entities.get<Gunner>(entity);
    const Vec2 position = world.position_of(entity);
    const Transform* mark =
        is_ready(world, entity, firing) ? find_mark(world, position, gunner.range) : nullptr;
    const auto* flight = mark != nullptr ? world.prefab_part<Flight>(gunner.fires) : nullptr;
    if (flight == nullptr || flight->speed <= 0) {
        return;
    }
    const Vec2 velocity = (mark->position - mark->previous_position) / tick_seconds;
    Vec2 aim = mark->position;
    for (int round = 0; round < lead_rounds; ++round) {
        aim = clamp(mark->position + velocity * (distance(position, aim) / flight->speed), {},
                    world.mode().field);
    }
    world.entities.get<Transform>(entity).rotation = heading_of(aim - position);
    const Vec2 tip = tip_of(world, entity, aim);
    launch_shot(world, entity, gunner.fires, tip, aim);
    start_rest(world, entity, firing);
    Event& event = world.report(EventKind::fired, entity);
    event.where = tip;
    event.barrel = entity;
}

} // namespace

Controller gunner_controller() {
    return {.key = "gunner",
            .help = "Turns and fires by itself at the lowest threat in range, without ammunition.",
            .needs = needing<Transform, Gunner>(),
            .abilities = {"fire"},
            .on_tick = fire_at_will};
}

} // namespace flakfall
