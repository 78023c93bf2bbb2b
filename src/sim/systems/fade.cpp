#include "sim/actions/spawn.hpp"
#include "sim/components/sprite.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void fade_system(World& world) {
    world.entities.each<Dead>([&](Entity entity, Dead& dead) {
        const auto* health = world.entities.stored<Health>(entity);
        if (health != nullptr && health->remains) {
            return;
        }
        const bool fades = health != nullptr && world.entities.has<Sprite>(entity);
        if (!fades || dead.ticks++ >= to_ticks(health->fade)) {
            remove_entity(world, entity);
        }
    });
}

} // namespace flakfall
