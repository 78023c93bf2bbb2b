#include "sim/controllers/hover.hpp"

#include "core/accepts.hpp"

namespace flakfall {
namespace {

void settle_in(World& world, Entity entity) {
    auto& hover = world.entities.get<Hover>(entity);
    hover.home = world.position_of(entity);
    hover.goal = hover.home;
}

void fly(World& world, Entity entity) {
    auto& hover = world.entities.get<Hover>(entity);
    Vec2& position = world.entities.get<Transform>(entity).position;
    const Vec2 wanted = move_toward({}, (hover.goal - position) * (hover.agility / 2), hover.speed);
    hover.velocity = mix(hover.velocity, wanted, hover.agility * tick_seconds);
    position += hover.velocity * tick_seconds;
}

} // namespace

ComponentType hover_component() {
    return describe<Hover>({
        .name = "hover",
        .help = "The settings of the hover controller.",
        .fields{
            setting<&Hover::speed>("speed", required(accepts::speed()), "The top speed."),
            setting<&Hover::agility>("agility", {"a second", 0.1, 60},
                                     "How sharply the entity starts and stops."),
            state<&Hover::home>("home", accepts::position(), "The point where the entity began."),
            state<&Hover::goal>("goal", accepts::position(),
                                "The point that the entity is heading for."),
        },
    });
}

Controller hover_controller() {
    return {.key = "hover",
            .help =
                "Flies smoothly to wherever its other controllers want it, and holds still there.",
            .needs = needing<Transform, Hover>(),
            .on_spawn = settle_in,
            .on_tick = fly};
}

} // namespace flakfall
