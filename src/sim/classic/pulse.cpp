#include "sim/classic/pulse.hpp"

#include "core/accepts.hpp"
#include "core/octagon.hpp"
#include "sim/actions/blasts.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/hazard.hpp"

namespace flakfall {
namespace {

void harm_victims(World& world, Entity entity, Vec2 centre, const Pulse& pulse) {
    if (!afford_scan<Hitbox>(world)) {
        return;
    }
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

/// Approximates a pulse as the circle within its octagon, at full size for the middle half of its
/// life.
Blast pulse_as_blast(const void* component) {
    constexpr float inner_share = 0.8F;
    const auto& pulse = *static_cast<const Pulse*>(component);
    const float life = to_seconds(pulse.every * static_cast<int>(pulse.radii.size()));
    const int largest = pulse.radii.empty() ? 0 : std::ranges::max(pulse.radii);
    return {static_cast<float>(largest) * inner_share, life / 4, life / 2, life / 4, pulse.damage};
}

} // namespace

ComponentType pulse_component() {
    const Accepts pixels{"units", 0, 1000};
    const Accepts period{"ticks", 1, 3600};
    return describe<Pulse>({
        .name = "pulse",
        .help = "An octagonal blast that changes size, and tests for hits, only every few ticks. "
                "It hits an enemy that is nearer than its radius plus the hitbox's.",
        .fields{
            setting<&Pulse::radii>(
                "radii", required(pixels),
                "The radius at each update, in order. The pulse ends after the last."),
            setting<&Pulse::every>("every", period, "The time between updates."),
            setting<&Pulse::damage>("damage", accepts::health(),
                                    "The damage dealt to each victim."),
            setting<&Pulse::harmless_below>(
                "harmless_below", accepts::position(),
                "A pulse whose centre is further down than this harms nothing."),
            setting<&Pulse::from_shot>("from_shot", {},
                                       "Whether the pulse counts as a shot's own blast, and not as "
                                       "that of a kill or an impact."),
            state<&Pulse::reach>("reach", pixels, "The current radius."),
        },
        .traits{.as_blast = pulse_as_blast},
    });
}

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
                    world.entities.ensure<Hazard>(entity).reach = static_cast<float>(pulse.reach);
                    harm_victims(world, entity, transform.position, pulse);
                } else {
                    world.entities.remove<Hazard>(entity);
                }
            }
        });
}

} // namespace flakfall
