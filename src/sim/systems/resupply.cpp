#include "sim/components/resupply.hpp"

#include "sim/actions/fire.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void resupply_system(World& world) {
    world.entities.each<Resupply>([&](Resupply& resupply) {
        const bool dry =
            ammo_left(world) == 0 && world.entities.count<Turret>(Without<Inert>{}) > 0;
        resupply.ticks = dry ? resupply.ticks + 1 : 0;
        if (resupply.ticks > to_ticks(resupply.after)) {
            refill_turrets(world);
        }
    });
}

} // namespace flakfall
