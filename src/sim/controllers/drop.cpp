#include "core/shapes.hpp"
#include "sim/components/tactics.hpp"
#include "sim/controllers/abilities.hpp"
#include "sim/controllers/controller.hpp"

namespace flakfall {
namespace {

constexpr Name ability{"drop"};

void drop_when_ready(World& world, Entity entity) {
    if (is_ready(world, entity, ability) &&
        Rect{{}, world.mode().field}.contains(world.position_of(entity))) {
        begin_charge(world, entity, ability);
    }
    if (advance_charge(world, entity, ability)) {
        release_payload(world, entity);
    }
}

void rest(World& world, Entity entity) {
    world.entities.remove<Charge>(entity);
    start_rest(world, entity, ability);
}

} // namespace

Controller drop_controller() {
    return {
        .key = "drop",
        .help =
            "Lets its payload go again and again while over the field, with a warning each time.",
        .needs = needing<Payload>(),
        .abilities = {"drop"},
        .on_tick = drop_when_ready,
        .on_revival = rest};
}

} // namespace flakfall
