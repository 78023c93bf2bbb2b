#include "sim/controllers/patrol.hpp"

#include "core/accepts.hpp"
#include "sim/controllers/hover.hpp"

namespace flakfall {
namespace {

void steer(World& world, Entity entity) {
    auto& patrol = world.entities.get<Patrol>(entity);
    const float width = world.mode().field.x;
    const float margin = std::min(patrol.margin, width / 2);
    const Vec2 position = world.position_of(entity);
    const float end = patrol.leftward ? margin : width - margin;
    if (std::abs(position.x - end) < patrol.turns_within) {
        patrol.leftward = !patrol.leftward;
    }
    const bool at_height = std::abs(position.y - patrol.height) < patrol.turns_within;
    world.entities.get<Hover>(entity).goal = {at_height ? end : position.x, patrol.height};
}

} // namespace

ComponentType patrol_component() {
    return describe<Patrol>({
        .name = "patrol",
        .help = "The settings of the patrol controller.",
        .fields{
            setting<&Patrol::height>("height", required(accepts::length()),
                                     "The height of the patrol, from the top of the field."),
            setting<&Patrol::margin>("margin", accepts::length(),
                                     "How far from each side of the field the entity turns back."),
            setting<&Patrol::turns_within>(
                "turns_within", accepts::length(),
                "How near to `height`, or to a turning point, counts as having arrived."),
        },
    });
}

Controller patrol_controller() {
    return {.key = "patrol",
            .help = "Has the hover controller take it to a height, then from side to side.",
            .needs = needing<Hover, Patrol>(),
            .on_tick = steer};
}

} // namespace flakfall
