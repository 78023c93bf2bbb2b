#include "sim/actions/damage.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/classic/sky_count.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

void harm_victims(World& world, Entity entity, Vec2 centre, const Pulse& pulse) {
    const Cause cause = cause_of(world, entity, 1);
    world.entities.each<Transform, Hitbox>(
        Without<Inert>{}, [&](Entity victim, const Transform& transform, const Hitbox& hitbox) {
            const int beyond =
                octagon_length(pixel_of(transform.position) - pixel_of(centre)) - pulse.reach;
            if (hitbox.side == Side::enemy &&
                static_cast<float>(beyond) < hit_radius(transform, hitbox) &&
                record_hit(world, entity, victim)) {
                strike(world, victim, pulse.damage, cause, centre);
            }
        });
}

} // namespace

void pulse_system(World& world) {
    world.entities.each_in_order<Transform, Pulse>(
        [&](Entity entity, const Transform& transform, Pulse& pulse) {
            const int age = pulse.ticks++;
            const auto update = static_cast<std::size_t>(age / pulse.every);
            if (update >= pulse.radii.size()) {
                remove_entity(world, entity);
            } else if (age % pulse.every == 0) {
                pulse.reach = pulse.radii[update];
                if (pixel_of(transform.position).point().y <= pulse.harmless_below) {
                    harm_victims(world, entity, transform.position, pulse);
                }
            }
        });
}

} // namespace flakfall
