#include "sim/targeting.hpp"

#include "core/angle.hpp"
#include "sim/components/motion.hpp"
#include "sim/components/weapons.hpp"
#include "sim/family.hpp"
#include "sim/spawn.hpp"

namespace flakfall {
namespace {

struct Site {
    Vec2 position;
    float weight = 0;
};

bool is_prey(const World& world, Entity entity, Prey prey) {
    return prey == Prey::any || (prey == Prey::cities && world.entities.has<City>(entity)) ||
           (prey == Prey::turrets && world.entities.has<Turret>(entity));
}

Prey preference_of(const World& world, Name prefab) {
    const auto* threat = world.prefab_part<Threat>(prefab);
    return threat != nullptr ? threat->aims_at : Prey::any;
}

void give_luck(World& world, Entity entity, const Random& luck) {
    if (auto* threat = world.entities.try_get<Threat>(entity)) {
        threat->luck = luck;
    }
}

/// Folds a position that lies beyond an edge back into the field.
float reflected(float x, float width) {
    return std::clamp(x < 0 ? -x : x > width ? 2 * width - x : x, 0.0F, width);
}

} // namespace

Vec2 choose_target(const World& world, Prey prey, float roll) {
    SmallList<Site, std::size_t{4} * most_turrets> sites;
    world.entities.each_in_order<Target, Transform>(
        Without<Inert>{}, [&](Entity entity, const Target& target, const Transform& transform) {
            if (!sites.full() && is_prey(world, entity, prey)) {
                sites.push_back({transform.position, target.weight});
            }
        });
    if (const Site* site = pick_by_weight(sites, roll, [](const Site& s) { return s.weight; })) {
        return site->position;
    }
    return prey != Prey::any ? choose_target(world, Prey::any, roll)
                             : Vec2{roll * world.mode().field.x, world.mode().ground};
}

void aim_at(World& world, Entity entity, Vec2 target) {
    auto* gravity = world.entities.try_get<Gravity>(entity);
    auto* transform = world.entities.try_get<Transform>(entity);
    if (gravity == nullptr || transform == nullptr) {
        return;
    }
    const Vec2 path = target - transform->position;
    gravity->slope = path.y >= 1 ? path.x / path.y : 0;
    transform->rotation = heading_of({gravity->slope, 1});
    transform->previous_rotation = transform->rotation;
    snap_children(world, entity);
}

Entity release(World& world, Entity source, Name prefab) {
    const Entity entity = spawn(world, prefab, world.position_of(source));
    auto* threat = world.entities.try_get<Threat>(source);
    if (threat != nullptr && world.entities.has<Threat>(entity)) {
        const float roll = threat->luck.share();
        aim_at(world, entity, choose_target(world, preference_of(world, prefab), roll));
        give_luck(world, entity, threat->luck.split());
    }
    return entity;
}

void launch(World& world, const Waves& waves, const Launch& order) {
    const float width = world.mode().field.x;
    const Prey prey =
        order.aims_at != Prey::any ? order.aims_at : preference_of(world, order.prefab);
    const Vec2 target = choose_target(world, prey, order.target_roll);
    const float anchor = order.from == Anchor::target ? target.x
                         : order.from == Anchor::left ? 0
                                                      : width;
    const Entity entity =
        spawn(world, order.prefab, {reflected(anchor + order.offset, width), -waves.entry_height});
    aim_at(world, entity, target);
    give_luck(world, entity, order.luck);
    if (order.introduces) {
        world.report(EventKind::introduced, entity);
    }
}

} // namespace flakfall
