#include "sim/components/salvage.hpp"

#include "sim/actions/fire.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void salvage_system(World& world) {
    if (const auto* salvage = world.mode_part<Salvage>()) {
        const auto new_kills =
            static_cast<int>(std::ranges::count(world.events, EventKind::scored, &Event::kind));
        give_shots(world, world.statistics.kills / salvage->kills -
                              (world.statistics.kills - new_kills) / salvage->kills);
    }
}

} // namespace flakfall
