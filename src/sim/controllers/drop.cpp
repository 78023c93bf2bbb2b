#include "sim/controllers/drop.hpp"

#include "core/shapes.hpp"
#include "sim/actions/abilities.hpp"
#include "sim/components/payload.hpp"

namespace flakfall {
namespace {

constexpr Name dropping{"drop"};

void drop_when_ready(World& world, Entity entity) {
    if (is_ready(world, entity, dropping) &&
        Rect{{}, world.mode().field}.contains(world.position_of(entity))) {
        begin_charge(world, entity, dropping);
    }
    if (advance_charge(world, entity, dropping)) {
        release_payload(world, entity);
    }
}

void rest_from_dropping(World& world, Entity entity) {
    world.entities.remove<Charge>(entity);
    start_rest(world, entity, dropping);
}

} // namespace

Controller drop_controller() {
    return {
        .key = "drop",
        .help =
            "Releases its payload again and again while over the field, with a warning each time.",
        .needs = needing<Payload>(),
        .abilities = {"drop"},
        .on_tick = drop_when_ready,
        .on_revival = rest_from_dropping};
}

} // namespace flakfall
