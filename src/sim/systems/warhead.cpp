#include "sim/components/warhead.hpp"

#include "core/shapes.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/land.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/entry.hpp"
#include "sim/systems/systems.hpp"

#include <utility>

namespace flakfall {
namespace {

void gather_victims(World& world) {
    world.grid.clear();
    world.entities.each<Hitbox>([&](Entity entity, const Hitbox& hitbox) {
        const auto* transform =
            hitbox.side == Side::player ? world.entities.try_get<Transform>(entity) : nullptr;
        if (transform != nullptr && !world.entities.has<Inert>(entity)) {
            world.grid.add({transform->position, hit_radius(*transform, hitbox)}, entity);
        }
    });
}

bool is_rising(const World& world, Entity entity) {
    const auto* course = world.entities.try_get<Course>(entity);
    return course != nullptr && course->is_rising;
}

/// The first thing that a warhead touched on its way this tick.
std::optional<Impact> find_impact(World& world, Entity entity, const Transform& path,
                                  float ground) {
    std::optional<Impact> impact;
    std::pair<float, Serial> earliest;
    world.grid.for_each_near(path.previous_position, path.position, 0, [&](const auto& victim) {
        ++world.checks;
        const auto share = first_touch(path.previous_position, path.position, victim.circle);
        if (!share || victim.item == entity) {
            return;
        }
        const std::pair rank{*share, world.entities.serial(victim.item)};
        if (!impact || rank < earliest) {
            earliest = rank;
            impact = Impact{victim.item, mix(path.previous_position, path.position, *share)};
        }
    });
    if (const std::optional<float> share = first_land(world, path.previous_position, path.position);
        share && (!impact || *share < earliest.first)) {
        impact = Impact{{}, mix(path.previous_position, path.position, *share)};
    }
    if (!impact && path.position.y >= ground) {
        impact = Impact{{}, path.position};
    }
    return impact;
}

} // namespace

void warhead_system(World& world) {
    gather_victims(world);
    const float ground = world.mode().ground;
    const float skyline = std::min({world.grid.top(), ground, top_of_land(world)});
    bool is_sorted = false; // Sort the grid lazily: in most ticks no warhead is low enough.
    world.entities.each<Transform, Warhead>([&](Entity entity, const Transform& path, Warhead&) {
        if (std::max(path.position.y, path.previous_position.y) < skyline ||
            world.entities.has<Inert>(entity) || world.entities.has<Impact>(entity) ||
            is_doomed(world, entity) || is_rising(world, entity) || !afford_checks(world, 1)) {
            return;
        }
        if (!std::exchange(is_sorted, true)) {
            world.grid.sort_into_cells();
        }
        if (const auto impact = find_impact(world, entity, path, ground)) {
            world.entities.add(entity, *impact);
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
