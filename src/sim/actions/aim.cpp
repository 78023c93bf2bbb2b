#include "sim/actions/aim.hpp"

#include "core/angle.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/own_random.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/actions/traits.hpp"
#include "sim/components/city.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/own_random.hpp"
#include "sim/components/target.hpp"
#include "sim/components/turret.hpp"

namespace flakfall {
namespace {

struct Prospect {
    Entity entity;
    float weight = 0;
};

bool is_of_kind(const World& world, Entity entity, TargetKind kind) {
    return kind == TargetKind::any ||
           (kind == TargetKind::cities && world.entities.has<City>(entity)) ||
           (kind == TargetKind::turrets && world.entities.has<Turret>(entity));
}

/// The `Threat` of the entity, or else of its nearest ancestor that has one. May be null.
const Threat* threat_behind(const World& world, Entity entity) {
    const auto* parent = world.entities.try_get<Parent>(entity);
    const auto* own = world.entities.try_get<Threat>(entity);
    return own != nullptr || parent == nullptr ? own : threat_behind(world, parent->entity);
}

Entity choose_site(const World& world, TargetKind kind, float roll) {
    SmallList<Prospect, std::size_t{4} * most_turrets> sites;
    world.entities.each_in_order<Target>(Without<Inert>{},
                                         [&](Entity entity, const Target& target) {
                                             if (!sites.full() && is_of_kind(world, entity, kind)) {
                                                 sites.push_back({entity, target.weight});
                                             }
                                         });
    if (const Prospect* site =
            pick_by_weight(sites, roll, [](const Prospect& s) { return s.weight; })) {
        return site->entity;
    }
    return kind != TargetKind::any ? choose_site(world, TargetKind::any, roll) : Entity{};
}

} // namespace

Vec2 choose_target(const World& world, TargetKind kind, float roll) {
    const Entity site = choose_site(world, kind, roll);
    return world.entities.alive(site) ? world.position_of(site)
                                      : Vec2{roll * world.mode().field.x, world.mode().ground};
}

Entity choose_victim(World& world, Entity entity) {
    if (!afford_scan<Target>(world)) {
        return {};
    }
    const Threat* threat = threat_behind(world, entity);
    return choose_site(world, threat != nullptr ? threat->aims_at : TargetKind::any,
                       random_of(world, entity).share());
}

float slope_between(Vec2 from, Vec2 to) {
    const Vec2 path = to - from;
    return path.y >= 1 ? path.x / path.y : 0;
}

Landing landing_of(const World& world, Entity entity) {
    const auto* own = world.entities.try_get<Gravity>(entity);
    const Gravity gravity = own != nullptr ? *own : Gravity{};
    const Vec2 position = world.position_of(entity);
    const float height = world.mode().ground - position.y;
    return {position + Vec2{gravity.slope, 1} * height, gravity.fall_speed() > 0
                                                            ? height / gravity.fall_speed()
                                                            : std::numeric_limits<float>::max()};
}

void aim_at(World& world, Entity entity, Vec2 target) {
    auto* gravity = world.entities.try_get<Gravity>(entity);
    auto* transform = world.entities.try_get<Transform>(entity);
    if (const auto aim = trait_of(world, entity, &ComponentTraits::aim)) {
        aim(world, entity, target);
    }
    if (gravity == nullptr || transform == nullptr) {
        return;
    }
    gravity->slope = slope_between(transform->position, target);
    transform->rotation = heading_of({gravity->slope, 1});
    transform->previous_rotation = transform->rotation;
    snap_children(world, entity);
}

Entity release(World& world, Entity source, Name prefab, Vec2 where) {
    const Entity entity = spawn(world, prefab, where);
    if (threat_behind(world, source) != nullptr && world.entities.has<Threat>(entity) &&
        afford_scan<Target>(world)) {
        Random& random = random_of(world, source);
        const float roll = random.share();
        aim_at(world, entity, choose_target(world, preference_of(world, prefab), roll));
        world.entities.add(entity, OwnRandom{random.split()});
    }
    return entity;
}

TargetKind preference_of(const World& world, Name prefab) {
    const auto* threat = world.prefab_part<Threat>(prefab);
    return threat != nullptr ? threat->aims_at : TargetKind::any;
}

} // namespace flakfall
