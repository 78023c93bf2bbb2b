#include "sim/actions/damage.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/flight.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void burst_system(World& world) {
    world.entities.each_in_order<Burst>(Without<Inert>{}, [&](Entity entity, const Burst& burst) {
        give_credit(world, spawn(world, burst.into, burst.where), credit_of(world, entity));
        remove_entity(world, entity);
    });
    world.entities.remove_all<Burst>();
}

} // namespace flakfall
