#include "sim/controllers/recharge.hpp"

#include "sim/actions/abilities.hpp"
#include "sim/components/children.hpp"

namespace flakfall {
namespace {

constexpr Name recharging{"recharge"};

void rest_from_recharging(World& world, Entity entity) {
    start_rest(world, entity, recharging);
}

void return_when_rested(World& world, Entity entity) {
    const auto* parent = world.entities.try_get<Parent>(entity);
    if (is_ready(world, entity, recharging) &&
        (parent == nullptr || !world.entities.has<Inert>(parent->entity))) {
        world.entities.ensure<Revive>(entity).health = world.entities.get<Health>(entity).max;
    }
}

} // namespace

Controller recharge_controller() {
    return {.key = "recharge",
            .help = "Revives its own ruin after a rest, while its parent lives.",
            .needs = needing<Health>(),
            .abilities = {"recharge"},
            .on_ruin_tick = return_when_rested,
            .on_death = rest_from_recharging};
}

} // namespace flakfall
