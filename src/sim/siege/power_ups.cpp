#include "sim/actions/refresh.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void power_ups_system(World& world) {
    for (ActivePowerUp& active : world.power_ups) {
        if (--active.ticks_left <= 0) {
            world.report(EventKind::power_up_ended).subject = active.name;
        }
    }
    if (std::erase_if(world.power_ups,
                      [](const ActivePowerUp& active) { return active.ticks_left <= 0; }) > 0) {
        refresh(world);
    }
    world.entities.each_in_order<Died, Prize>([&](const Died& died, const Prize& prize) {
        if (died.by.chain > 0) {
            begin_power_up(world, prize.power_up, died.where);
        }
    });
}

} // namespace flakfall
