#include "sim/components/steering.hpp"
#include "sim/controllers/controller.hpp"

namespace flakfall {
namespace {

constexpr float turns_within = 10;

void steer(World& world, Entity entity) {
    auto& patrol = world.entities.get<Patrol>(entity);
    const float width = world.mode().field.x;
    const float margin = std::min(patrol.margin, width / 2);
    const Vec2 position = world.position_of(entity);
    const float end = patrol.leftward ? margin : width - margin;
    if (std::abs(position.x - end) < turns_within) {
        patrol.leftward = !patrol.leftward;
    }
    const bool at_height = std::abs(position.y - patrol.height) < turns_within;
    world.entities.get<Hover>(entity).goal = {at_height ? end : position.x, patrol.height};
}

} // namespace

Controller patrol_controller() {
    return {.key = "patrol",
            .help = "Has the hover controller take it to a height, then from side to side.",
            .needs = needing<Hover, Patrol>(),
            .on_tick = steer};
}

} // namespace flakfall
