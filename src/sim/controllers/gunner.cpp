#include "sim/controllers/gunner.hpp"

#include "core/accepts.hpp"
#include "core/angle.hpp"
#include "sim/actions/abilities.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/traits.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/threat.hpp"
#include "sim/components/warhead.hpp"

namespace flakfall {
namespace {

constexpr Name firing{"fire"};

/// The threat in range that is nearest to the ground, and that a blast could harm.
Entity find_mark(const World& world, Vec2 position, const Gunner& gunner) {
    Entity lowest;
    std::pair<float, Serial> best;
    world.entities.each<Threat, Hitbox, Transform>(
        Without<Inert>{},
        [&](Entity threat, const Threat&, const Hitbox&, const Transform& transform) {
            const std::pair rank{-transform.position.y, world.entities.serial(threat)};
            const auto* warhead =
                gunner.spares_duds ? world.entities.try_get<Warhead>(threat) : nullptr;
            if (distance(position, transform.position) <= gunner.range &&
                (warhead == nullptr || warhead->damage > 0) &&
                !world.mode().shelters(transform.position) && !deflects(world, threat, position) &&
                (lowest == Entity{} || rank < best)) {
                lowest = threat;
                best = rank;
            }
        });
    return lowest;
}

float shot_speed(const World& world, Name shot) {
    if (world.mode().mix_parts) {
        return ballistics_of(world, shot, 1).speed;
    }
    const auto* flight = world.prefab_part<Flight>(shot);
    return flight != nullptr ? flight->speed : 0;
}

void fire_at_will(World& world, Entity entity) {
    const auto& gunner = world.entities.get<Gunner>(entity);
    const Vec2 position = world.position_of(entity);
    const Entity mark = is_ready(world, entity, firing) && afford_scan<Threat>(world)
                            ? find_mark(world, position, gunner)
                            : Entity{};
    const float speed = world.entities.alive(mark) ? shot_speed(world, gunner.fires) : 0;
    if (speed <= 0) {
        return;
    }
    const auto& seen = world.entities.get<Transform>(mark);
    const Vec2 velocity = world.mode().mix_parts
                              ? velocity_of(world, mark, seen)
                              : (seen.position - seen.previous_position) / tick_seconds;
    Vec2 aim = seen.position;
    for (int round = 0; round < gunner.lead_rounds; ++round) {
        aim = clamp(seen.position + velocity * (distance(position, aim) / speed), {},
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

ComponentType gunner_component() {
    return describe<Gunner>({
        .name = "gunner",
        .help = "The settings of the gunner controller.",
        .fields{
            setting<&Gunner::fires>("fires", required(name_of("prefab")),
                                    "The prefab of the shot."),
            setting<&Gunner::range>("range", required(accepts::length()),
                                    "The gunner fires at threats within this distance."),
            setting<&Gunner::lead_rounds>(
                "lead_rounds", {"", 0, 16},
                "How many times the gunner refines its guess of where a threat with `stepping` or "
                "`flier` will be. It aims straight at all others."),
            setting<&Gunner::spares_duds>(
                "spares_duds", {},
                "Whether the gunner ignores a threat whose warhead does no damage."),
        },
    });
}

Controller gunner_controller() {
    return {.key = "gunner",
            .help = "Turns and fires by itself at the lowest threat in range, without ammunition.",
            .needs = needing<Transform, Gunner>(),
            .abilities = {"fire"},
            .on_tick = fire_at_will};
}

} // namespace flakfall
