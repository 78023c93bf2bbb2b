#include "sim/controllers/controller.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void controller_events_system(World& world) {
    world.entities.each_in_order<Revived>(
        [&](Entity entity, Revived&) { notify(world, entity, &Controller::on_revival); });
    world.entities.each_in_order<Damaged>(
        [&](Entity entity, Damaged&) { notify(world, entity, &Controller::on_damage); });
    world.entities.each_in_order<Died>(
        [&](Entity entity, Died&) { notify(world, entity, &Controller::on_death); });
}

} // namespace flakfall
