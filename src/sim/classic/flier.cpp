#include "sim/classic/flier.hpp"

#include "core/accepts.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/classic/barrage.hpp"

namespace flakfall {
namespace {

Vec2 flier_velocity(const World& world, Entity entity) {
    const auto& flier = world.entities.get<Flier>(entity);
    return {(flier.leftward ? -1.0F : 1.0F) / to_seconds(flier.every), 0};
}

} // namespace

ComponentType flier_component() {
    const Accepts period{"ticks", 1, 3600};
    return describe<Flier>({
        .name = "flier",
        .help = "Crosses the field a unit at a time, and leaves. A barrage launches missiles "
                "from it.",
        .fields{
            setting<&Flier::every>("every", required(period),
                                   "The time that the flier takes to move one unit."),
            state<&Flier::covered>("covered", accepts::length(),
                                   "The distance flown since the flier entered or last fired."),
        },
        .traits{.velocity = flier_velocity},
    });
}

void flier_system(World& world) {
    const auto* barrage = world.mode_part<Barrage>();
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
