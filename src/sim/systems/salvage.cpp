#include "sim/components/salvage.hpp"

#include "sim/components/turret.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void salvage_system(World& world) {
    const auto* salvage = world.rule<Salvage>();
    int salvaged = 0;
    if (salvage != nullptr) {
        const auto new_kills =
            static_cast<int>(std::ranges::count(world.events, EventKind::scored, &Event::kind));
        salvaged = world.statistics.kills / salvage->kills -
                   (world.statistics.kills - new_kills) / salvage->kills;
    }
    for (; salvaged > 0; --salvaged) {
        Turret* emptiest = nullptr;
        world.entities.each_in_order<Turret>(Without<Inert>{}, [&](Turret& turret) {
            if (turret.ammo_left < turret.ammo &&
                (emptiest == nullptr || turret.ammo_left < emptiest->ammo_left)) {
                emptiest = &turret;
            }
        });
        if (emptiest != nullptr) {
            ++emptiest->ammo_left;
        }
    }
}

} // namespace flakfall
