#include "sim/components/defeat.hpp"

#include "sim/components/city.hpp"
#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void defeat_system(World& world) {
    const auto* defeat = world.mode_part<Defeat>();
    if (defeat == nullptr || world.outcome != Outcome::playing) {
        return;
    }
    const int standing = defeat->had_cities ? world.entities.count<City>(Without<Inert>{})
                                            : world.entities.count<Turret>(Without<Inert>{});
    if (standing == 0) {
        world.outcome = Outcome::lost;

        world.report(EventKind::game_lost);
    }
}

} // namespace flakfall
