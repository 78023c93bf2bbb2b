#include "sim/systems/systems.hpp"

namespace flakfall {

void clear_events_system(World& world) {
    world.events.clear();
    world.checks = 0;
    world.entities.remove_all<Damaged>();
    world.entities.remove_all<Died>();
    world.entities.remove_all<Revived>();
}

} // namespace flakfall
