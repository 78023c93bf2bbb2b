#include "sim/actions/spawn.hpp"
#include "sim/components/pixel_units.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void flier_system(World& world) {
    const auto* barrage = world.rule<Barrage>();
    const bool rushing = barrage != nullptr && barrage->rushing;
    world.entities.each<Transform, Flier>(
        Without<Inert>{}, [&](Entity entity, Transform& transform, Flier& flier) {
            if (++flier.waited < flier.every && !rushing) {
                return;
            }
            flier.waited = 0;
            ++flier.covered;
            transform.position.x += flier.leftward ? -1.0F : 1.0F;
            if (transform.position.x < 0 || transform.position.x >= world.mode().field.x) {
                remove_entity(world, entity);
            }
        });
}

} // namespace flakfall
