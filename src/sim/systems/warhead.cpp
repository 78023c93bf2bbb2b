#include "core/shapes.hpp"
#include "sim/combat.hpp"
#include "sim/spawn.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

/// The highest point of anything that a warhead could hit.
float skyline(const World& world) {
    float top = world.mode().ground;
    world.entities.each<Transform, Hitbox>([&](const Transform& transform, const Hitbox& hitbox) {
        if (hitbox.side == Side::player) {
            top = std::min(top, transform.position.y - hit_radius(transform, hitbox));
        }
    });
    return top;
}

/// The first thing that a warhead touched on its way this tick.
std::optional<Impact> find_impact(const World& world, Entity entity, const Transform& path) {
    std::optional<Impact> impact;
    std::pair<float, Serial> earliest;
    world.entities.each<Transform, Hitbox>(
        Without<Inert>{}, [&](Entity victim, const Transform& transform, const Hitbox& hitbox) {
            if (hitbox.side != Side::player || victim == entity) {
                return;
            }
            const Circle body{transform.position, hit_radius(transform, hitbox)};
            if (const auto share = first_touch(path.previous_position, path.position, body)) {
                const std::pair rank{*share, world.entities.serial(victim)};
                if (!impact || rank < earliest) {
                    earliest = rank;
                    impact = Impact{victim, mix(path.previous_position, path.position, *share)};
                }
            }
        });
    if (!impact && path.position.y >= world.mode().ground) {
        impact = Impact{{}, path.position};
    }
    return impact;
}

} // namespace

void warhead_system(World& world) {
    const float top = skyline(world);
    world.entities.each<Transform, Warhead>(
        Without<Inert, Impact>{}, [&](Entity entity, const Transform& transform, Warhead&) {
            const float lowest = std::max(transform.position.y, transform.previous_position.y);
            if (lowest >= top && !is_doomed(world, entity)) {
                if (const auto impact = find_impact(world, entity, transform)) {
                    world.entities.add(entity, *impact);
                }
            }
        });
    world.entities.each_in_order<Impact, Warhead>(
        [&](Entity entity, const Impact& impact, const Warhead& warhead) {
            strike(world, impact.victim, warhead.damage, cause_of(world, entity, 0), impact.where);
            world.report(EventKind::landed, entity).where = impact.where;
            remove_entity(world, entity);
        });
}

} // namespace flakfall
