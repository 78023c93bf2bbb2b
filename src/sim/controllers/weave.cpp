#include "sim/controllers/weave.hpp"

#include "core/accepts.hpp"
#include "core/angle.hpp"
#include "sim/actions/own_random.hpp"

namespace flakfall {
namespace {

void start_anywhere(World& world, Entity entity) {
    world.entities.get<Weave>(entity).phase = random_of(world, entity).between(0, 360);
}

void sway(World& world, Entity entity) {
    auto& weave = world.entities.get<Weave>(entity);
    const float before = direction_of(weave.phase).x;
    weave.phase = wrap_degrees(weave.phase + 360 * tick_seconds / weave.period);
    world.entities.get<Transform>(entity).position.x +=
        (direction_of(weave.phase).x - before) * weave.width;
}

} // namespace

ComponentType weave_component() {
    return describe<Weave>({
        .name = "weave",
        .help = "The settings of the weave controller.",
        .fields{
            setting<&Weave::width>("width", required(accepts::length()),
                                   "How far the entity sways to each side."),
            setting<&Weave::period>("period", {"seconds", 0.1, 3600},
                                    "The time for one sway, there and back."),
        },
    });
}

Controller weave_controller() {
    return {.key = "weave",
            .help = "Sways from side to side along its way.",
            .needs = needing<Transform, Weave>(),
            .on_spawn = start_anywhere,
            .on_tick = sway};
}

} // namespace flakfall
