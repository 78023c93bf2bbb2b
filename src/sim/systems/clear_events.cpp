#include "sim/systems/systems.hpp"

namespace flakfall {

void clear_events_system(World& world) {
    world.reactions.carry_over(world.events);
    world.events.clear();
    world.streaks.clear();
    world.checks = 0;
    world.entities.remove_all<Damaged>();
    world.entities.remove_all<Died>();
    world.entities.remove_all<Revived>();
}

} // namespace flakfall
