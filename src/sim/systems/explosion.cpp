#include "sim/components/explosion.hpp"

#include "core/octagon.hpp"
#include "sim/actions/aim.hpp"
#include "sim/actions/damage.hpp"
#include "sim/components/blast.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void explosion_system(World& world) {
    world.entities.each_in_order<Died, Explosion>(
        [&](Entity entity, const Died& died, const Explosion& explosion) {
            if (pixel_of(died.where).point().y < explosion.highest) {
                return;
            }
            const Entity left = release(world, entity, explosion.prefab, world.position_of(entity));
            give_credit(world, left, {died.by.source, died.by.chain + 1});
        });
}

} // namespace flakfall
