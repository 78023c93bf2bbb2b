#include "sim/controllers/split.hpp"

#include "core/accepts.hpp"
#include "sim/actions/abilities.hpp"
#include "sim/actions/aim.hpp"
#include "sim/actions/own_random.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/payload.hpp"

namespace flakfall {
namespace {

void choose_split_height(World& world, Entity entity) {
    auto& split = world.entities.get<Split>(entity);
    split.height = random_of(world, entity).between(split.heights.x, split.heights.y);
}

void open_when_low(World& world, Entity entity) {
    if (descent_of(world, entity) >= world.entities.get<Split>(entity).height) {
        release_payload(world, entity);
        remove_entity(world, entity);
    }
}

} // namespace

ComponentType split_component() {
    return describe<Split>({
        .name = "split",
        .help = "The settings of the split controller.",
        .fields{setting<&Split::heights>(
            "heights", required(accepts::length()),
            "The highest and lowest point at which the entity splits, from the top of the field.")},
    });
}

Controller split_controller() {
    return {.key = "split",
            .help = "Turns into its payload on the way down.",
            .needs = needing<Split, Payload>(),
            .on_spawn = choose_split_height,
            .on_tick = open_when_low};
}

} // namespace flakfall
