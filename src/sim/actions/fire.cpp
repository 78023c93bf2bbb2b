#include "sim/actions/fire.hpp"

#include "core/angle.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/classic/sky_count.hpp"
#include "sim/components/looks.hpp"
#include "sim/components/motion.hpp"

namespace flakfall {
namespace {

int shots_in_flight(const World& world, Entity turret) {
    int shots = 0;
    world.entities.each<Shot>([&](const Shot& shot) { shots += shot.turret == turret ? 1 : 0; });
    return shots;
}

bool is_sky_full(const World& world) {
    const auto* airspace = world.rule<Airspace>();
    if (airspace == nullptr) {
        return false;
    }
    const SkyCount sky = count_sky(world);
    return sky.shots >= airspace->shots ||
           sky.shots + sky.shot_blasts >= airspace->shots_and_blasts ||
           sky.everything() >= airspace->everything;
}

Entity next_barrel(const World& world, Entity turret) {
    SmallList<Entity, decltype(Children::entries)::capacity> barrels;
    for_each_child(world, turret, [&](Entity child) {
        if (world.entities.has<Barrel>(child) && !world.entities.has<Inert>(child)) {
            barrels.push_back(child);
        }
    });
    const auto fired = static_cast<std::size_t>(world.entities.get<Turret>(turret).shots_fired);
    return barrels.empty() ? turret : barrels[fired % barrels.size()];
}

float seconds_to_reach(const World& world, Entity entity, const Turret& turret, Vec2 target) {
    const auto* flight = world.prefab_part<Flight>(turret.fires);
    float speed = flight != nullptr ? flight->speed : 0;
    if (const auto* stepping = world.prefab_part<Stepping>(turret.fires)) {
        speed = static_cast<float>(entry_for(stepping->steps, turret.number) * ticks_per_second);
    }
    return speed > 0 ? distance(next_muzzle(world, entity, target).tip, target) / speed : 0;
}

} // namespace

Refusal refusal_of(const World& world, Entity turret) {
    const auto* state = world.entities.try_get<Turret>(turret);
    if (state == nullptr) {
        return Refusal::no_turret;
    }
    if (world.ceases_fire()) {
        return Refusal::cease_fire;
    }
    if (world.entities.has<Inert>(turret)) {
        return Refusal::destroyed;
    }
    if (state->ammo_left < state->cost) {
        return Refusal::empty;
    }
    if (shots_in_flight(world, turret) >= state->most_in_flight * state->burst ||
        is_sky_full(world)) {
        return Refusal::too_many_in_flight;
    }
    return state->reload_ticks > 0 ? Refusal::reloading : Refusal::none;
}

void launch_shot(World& world, Entity gun, Name prefab, Vec2 from, Vec2 target) {
    const Entity shot = spawn(world, prefab, from);
    if (!world.entities.alive(shot)) {
        return;
    }
    world.entities.add(shot, Shot{gun});
    world.entities.add(shot, Owner{player_of(world, gun)});
    auto& transform = world.entities.get<Transform>(shot);
    if (auto* stepping = world.entities.try_get<Stepping>(shot)) {
        const auto* turret = world.entities.try_get<Turret>(gun);
        stepping->turret = turret != nullptr ? turret->number : 1;
        aim_steps(*stepping, from, target);
        return;
    }
    transform.rotation = heading_of(target - from);
    transform.previous_rotation = transform.rotation;
    if (auto* flight = world.entities.try_get<Flight>(shot)) {
        flight->target = target;
        flight->has_target = true;
    }
}

Muzzle next_muzzle(const World& world, Entity turret, Vec2 target) {
    const Entity barrel = next_barrel(world, turret);
    return {barrel, tip_of(world, barrel, target)};
}

Vec2 tip_of(const World& world, Entity barrel, Vec2 target) {
    const auto* transform = world.entities.try_get<Transform>(barrel);
    const auto* sprite = world.entities.try_get<Sprite>(barrel);
    if (transform == nullptr || sprite == nullptr) {
        return world.position_of(barrel);
    }
    const bool turns = world.entities.has<RotateToMouse>(barrel) && target != transform->position;
    const Vec2 facing =
        turns ? normalized(target - transform->position) : direction_of(transform->rotation);
    const float reach = sprite->size.y * sprite->pivot.y * transform->full_scale();
    return transform->position + facing * reach;
}

TurretChoice best_turret(const World& world, int player, Vec2 target) {
    TurretChoice best;
    world.entities.each_in_order<Turret>([&](Entity entity, const Turret& turret) {
        if (player_of(world, entity) != player) {
            return;
        }
        const TurretChoice choice{entity, seconds_to_reach(world, entity, turret, target),
                                  refusal_of(world, entity)};
        if (best.turret == Entity{} ||
            std::pair{choice.refusal, choice.seconds} < std::pair{best.refusal, best.seconds}) {
            best = choice;
        }
    });
    return best;
}

int ammo_left(const World& world) {
    int shots = 0;
    world.entities.each<Turret>(Without<Inert>{}, [&](const Turret& turret) {
        shots += turret.ammo_left < turret.cost ? 0 : turret.ammo_left;
    });
    return shots;
}

void refill_turrets(World& world) {
    world.entities.each<Turret>([](Turret& turret) { turret.ammo_left = turret.ammo; });
    world.report(EventKind::refilled);
}

} // namespace flakfall
