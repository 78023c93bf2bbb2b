#include "sim/actions/aim.hpp"

#include "core/angle.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/classic/sky_count.hpp"
#include "sim/components/motion.hpp"
#include "sim/components/weapons.hpp"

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

TargetKind preference_of(const World& world, Name prefab) {
    const auto* threat = world.prefab_part<Threat>(prefab);
    return threat != nullptr ? threat->aims_at : TargetKind::any;
}

/// The entity itself or its nearest ancestor, if that is a threat.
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

/// A child's depends on its parent and its name alone, not on which of its siblings still live.
Random first_random(World& world, Entity entity) {
    const auto* parent = world.entities.try_get<Parent>(entity);
    const auto* children =
        parent != nullptr ? world.entities.stored<Children>(parent->entity) : nullptr;
    for (const Child& child : children != nullptr ? children->entries : Children{}.entries) {
        if (child.entity == entity) {
            random_of(world, parent->entity);
            return Random{world.entities.get<OwnRandom>(parent->entity).birth, child.name.id()};
        }
    }
    return Random{~world.setup.seed, world.entities.serial(entity)};
}

/// Folds a position that lies beyond an edge back into the field.
float reflected(float x, float width) {
    return std::clamp(x < 0 ? -x : x > width ? 2 * width - x : x, 0.0F, width);
}

} // namespace

Vec2 choose_target(const World& world, TargetKind kind, float roll) {
    const Entity site = choose_site(world, kind, roll);
    return world.entities.alive(site) ? world.position_of(site)
                                      : Vec2{roll * world.mode().field.x, world.mode().ground};
}

Entity choose_victim(World& world, Entity entity) {
    const Threat* threat = threat_behind(world, entity);
    return choose_site(world, threat != nullptr ? threat->aims_at : TargetKind::any,
                       random_of(world, entity).share());
}

Random& random_of(World& world, Entity entity) {
    if (!world.entities.has<OwnRandom>(entity)) {
        world.entities.add(entity, OwnRandom{first_random(world, entity)});
    }
    return world.entities.get<OwnRandom>(entity).random;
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
    if (auto* stepping = world.entities.try_get<Stepping>(entity)) {
        aim_steps(*stepping, world.position_of(entity), target);
    }
    if (gravity == nullptr || transform == nullptr) {
        return;
    }
    gravity->slope = slope_between(transform->position, target);
    transform->rotation = heading_of({gravity->slope, 1});
    transform->previous_rotation = transform->rotation;
    snap_children(world, entity);
}

Entity release(World& world, Entity source, Name prefab, Vec2 offset) {
    const Entity entity = spawn(world, prefab, world.position_of(source) + offset);
    if (threat_behind(world, source) != nullptr && world.entities.has<Threat>(entity)) {
        Random& random = random_of(world, source);
        const float roll = random.share();
        aim_at(world, entity, choose_target(world, preference_of(world, prefab), roll));
        world.entities.add(entity, OwnRandom{random.split()});
    }
    return entity;
}

void launch(World& world, const Waves& waves, const Launch& order) {
    const float width = world.mode().field.x;
    const TargetKind kind =
        order.aims_at != TargetKind::any ? order.aims_at : preference_of(world, order.prefab);
    const Vec2 target = order.start ? Vec2{order.lands_at, world.mode().ground}
                                    : choose_target(world, kind, order.target_roll);
    const float anchor = order.from == Anchor::target ? target.x
                         : order.from == Anchor::left ? 0
                                                      : width;
    const auto* listed = world.prefab_part<Threat>(order.prefab);
    const Threat threat = listed != nullptr ? *listed : Threat{};
    const Vec2 entry = order.start.value_or(
        Vec2{reflected(anchor + order.offset, width), -waves.entry_height - threat.lead_in});
    Random random = order.random;
    for (int member = 0; member < threat.pack; ++member) {
        const float across = random.between(-0.5F, 0.5F);
        const float up = random.share();
        const Vec2 scatter = Vec2{across, -up} * threat.pack_spread;
        const Entity entity = spawn(world, order.prefab, entry + scatter);
        if (!world.entities.alive(entity)) {
            return;
        }
        aim_at(world, entity, target + Vec2{scatter.x, 0});
        world.entities.add(entity, OwnRandom{random.split()});
        if (order.introduces && member == 0) {
            world.report(EventKind::introduced, entity);
        }
    }
}

} // namespace flakfall
