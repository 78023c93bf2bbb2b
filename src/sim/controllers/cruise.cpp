#include "sim/controllers/cruise.hpp"

#include "core/accepts.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/own_random.hpp"
#include "sim/actions/spawn.hpp"

namespace flakfall {
namespace {

void enter(World& world, Entity entity) {
    auto& cruise = world.entities.get<Cruise>(entity);
    auto& transform = world.entities.get<Transform>(entity);
    const float width = world.mode().field.x;
    cruise.leftward = transform.position.x > width / 2;
    if (transform.position.y < 0) {
        const float height = random_of(world, entity).between(cruise.heights.x, cruise.heights.y);
        transform.position = {cruise.leftward ? width + cruise.margin : -cruise.margin, height};
        transform.previous_position = transform.position;
        snap_children(world, entity);
    }
}

void cross(World& world, Entity entity) {
    const auto& cruise = world.entities.get<Cruise>(entity);
    float& x = world.entities.get<Transform>(entity).position.x;
    x += (cruise.leftward ? -cruise.speed : cruise.speed) * tick_seconds;
    if (cruise.leftward ? x < -cruise.margin : x > world.mode().field.x + cruise.margin) {
        remove_entity(world, entity);
    }
}

} // namespace

ComponentType cruise_component() {
    return describe<Cruise>({
        .name = "cruise",
        .help = "The settings of the cruise controller.",
        .fields{
            setting<&Cruise::speed>("speed", required({"units a second", 1, 1'000'000}),
                                    "How fast the entity crosses the field."),
            setting<&Cruise::heights>(
                "heights", required(accepts::length()),
                "The highest and lowest cruising height, from the top of the field."),
            setting<&Cruise::margin>("margin", accepts::length(),
                                     "How far outside the field the crossing starts and ends."),
        },
    });
}

Controller cruise_controller() {
    return {
        .key = "cruise",
        .help =
            "Crosses the field level, and leaves. Sent from above the field, it enters at a side.",
        .needs = needing<Transform, Cruise>(),
        .on_spawn = enter,
        .on_tick = cross};
}

} // namespace flakfall
