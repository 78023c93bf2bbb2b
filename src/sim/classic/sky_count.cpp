#include "sim/classic/sky_count.hpp"

#include "sim/classic/flier.hpp"
#include "sim/classic/prober.hpp"
#include "sim/classic/pulse.hpp"
#include "sim/classic/stepping.hpp"
#include "sim/components/turret.hpp"

namespace flakfall {

SkyCount count_sky(const World& world) {
    const EntityManager& entities = world.entities;
    SkyCount sky;
    entities.each<Stepping>(Without<Inert>{}, [&](Entity entity, const Stepping& stepping) {
        if (stepping.paced) {
            ++(entities.has<Prober>(entity) ? sky.bombs : sky.missiles);
        }
    });
    entities.each<Pulse>(
        [&](const Pulse& pulse) { ++(pulse.from_shot ? sky.shot_blasts : sky.other_blasts); });
    sky.fliers = entities.count<Flier>(Without<Inert>{});
    sky.shots = entities.count<Shot>();
    return sky;
}

} // namespace flakfall
