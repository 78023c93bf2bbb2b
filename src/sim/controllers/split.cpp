#include "sim/actions/aim.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/tactics.hpp"
#include "sim/controllers/abilities.hpp"
#include "sim/controllers/controller.hpp"

namespace flakfall {
namespace {

void choose_split_height(World& world, Entity entity) {
    auto& split = world.entities.get<Split>(entity);
    split.height = random_of(world, entity).between(split.heights.x, split.heights.y);
}

void open_when_low(World& world, Entity entity) {
    if (world.position_of(entity).y >= world.entities.get<Split>(entity).height) {
        release_payload(world, entity);
        remove_entity(world, entity);
    }
}

} // namespace

Controller split_controller() {
    return {.key = "split",
            .help = "Turns into its payload on the way down.",
            .needs = needing<Split, Payload>(),
            .on_spawn = choose_split_height,
            .on_tick = open_when_low};
}

} // namespace flakfall
