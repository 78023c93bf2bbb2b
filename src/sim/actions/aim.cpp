#include "sim/actions/aim.hpp"

#include "core/angle.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/land.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/own_random.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/actions/traits.hpp"
#include "sim/components/city.hpp"
#include "sim/components/entry.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/own_random.hpp"
#include "sim/components/target.hpp"
#include "sim/components/turret.hpp"
#include "sim/components/wind.hpp"

#include <cmath>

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

/// How far the wind carries what falls from one height to another.
float drift_between(const World& world, float from, float to, float fall_speed) {
    const auto* wind = world.mode_part<Wind>();
    return wind != nullptr && fall_speed > 0
               ? wind->at((from + to) / 2 / world.mode().ground) * (to - from) / fall_speed
               : 0;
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
    const float ground = world.mode().ground;
    const float speed = gravity.fall_speed();
    const auto at_height = [&](float y) {
        return position + Vec2{gravity.slope, 1} * (y - position.y) +
               Vec2{drift_between(world, position.y, y, speed), 0};
    };
    const float y =
        where_land_stops(world, position, at_height(ground)).value_or(Vec2{0, ground}).y;
    return {at_height(y), speed > 0 ? (y - position.y) / speed : std::numeric_limits<float>::max()};
}

void steer_to(World& world, Entity entity, Vec2 target) {
    auto* gravity = world.entities.stored<Gravity>(entity);
    auto* course = world.entities.try_get<Course>(entity);
    const Vec2 position = world.position_of(entity);
    if (course != nullptr && course->is_rising) {
        return;
    }
    // The drift depends on the time, and on a course the time depends on the slope.
    const int rounds = course != nullptr && world.mode_part<Wind>() != nullptr ? 4 : 1;
    for (int round = 0; round < rounds; ++round) {
        const float drift = drift_between(world, position.y, target.y, gravity->fall_speed());
        gravity->slope = slope_between(position, target - Vec2{drift, 0});
        gravity->downward = course != nullptr ? 1 / length({gravity->slope, 1}) : 1;
    }
}

float descent_of(const World& world, Entity entity) {
    const auto* course = world.entities.try_get<Course>(entity);
    if (course == nullptr) {
        return world.position_of(entity).y;
    }
    const float left = distance(world.position_of(entity), course->target) /
                       std::max(distance(course->from, course->target), 1.0F);
    return course->is_rising ? 0 : (1 - left) * world.mode().ground;
}

void aim_at(World& world, Entity entity, Vec2 target) {
    auto* gravity = world.entities.try_get<Gravity>(entity);
    auto* transform = world.entities.try_get<Transform>(entity);
    if (const auto aim = trait_of(world, entity, &ComponentTraits::aim)) {
        aim(world, entity, target);
    }
    if (auto* flight = world.entities.try_get<Flight>(entity);
        flight != nullptr && world.mode().aims_flights) {
        flight->target = target;
        flight->has_target = true;
    }
    if (gravity == nullptr || transform == nullptr) {
        return;
    }
    steer_to(world, entity, target);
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
        const Vec2 target = choose_target(world, preference_of(world, prefab), roll);
        if (world.entities.has<Course>(source)) {
            world.entities.add(entity, Course{where, target});
        }
        aim_at(world, entity, target);
        world.entities.add(entity, OwnRandom{random.split()});
    }
    return entity;
}

TargetKind preference_of(const World& world, Name prefab) {
    const auto* threat = world.prefab_part<Threat>(prefab);
    return threat != nullptr ? threat->aims_at : TargetKind::any;
}

} // namespace flakfall
