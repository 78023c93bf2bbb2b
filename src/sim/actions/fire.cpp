#include "sim/actions/fire.hpp"

#include "core/angle.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/hierarchy.hpp"
#include "sim/actions/land.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/players.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/actions/traits.hpp"
#include "sim/components/barrel.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/heat.hpp"
#include "sim/components/lone_gun.hpp"
#include "sim/components/owner.hpp"
#include "sim/components/rotate_to_mouse.hpp"
#include "sim/components/sprite.hpp"

#include <tuple>

namespace flakfall {
namespace {

int shots_in_flight(const World& world, Entity turret) {
    int shots = 0;
    world.entities.each<Shot>([&](const Shot& shot) { shots += shot.turret == turret ? 1 : 0; });
    return shots;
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

bool repeats_now(const World& world, int player, const Turret& turret) {
    const auto* shots = world.mode_part<LastShots>();
    const auto last =
        shots != nullptr ? shots->ticks[static_cast<std::size_t>(player)] : std::nullopt;
    return turret.repeat > 0 &&
           (!last || world.tick - *last >= std::max(to_ticks(turret.repeat), 1));
}

float seconds_to_reach(const World& world, Entity entity, const Turret& turret, Vec2 target) {
    const float speed = ballistics_of(world, turret.fires, turret.number).speed;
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
    if (const auto* heat = world.entities.try_get<Heat>(turret);
        heat != nullptr && heat->overheated) {
        return Refusal::overheated;
    }
    if (shots_in_flight(world, turret) >= state->most_in_flight * state->burst ||
        world.play_state().sky_is_full) {
        return Refusal::too_many_in_flight;
    }
    return state->reload_ticks > 0 || is_stunned(world, turret) ? Refusal::reloading
                                                                : Refusal::none;
}

Entity launch_shot(World& world, Entity gun, Name prefab, Vec2 from, Vec2 target) {
    const Entity shot = spawn(world, prefab, from);
    if (!world.entities.alive(shot)) {
        return shot;
    }
    world.entities.add(shot, Shot{gun});
    world.entities.add(shot, Owner{player_of(world, gun)});
    give_credit(world, shot, credit_of(world, gun));
    if (const auto* turret = world.entities.try_get<Turret>(gun);
        turret != nullptr && turret->calibre != 100) {
        world.entities.add(shot, Calibre{turret->calibre / 100});
    }
    send_toward(world, shot, target);
    return shot;
}

void send_toward(World& world, Entity shot, Vec2 target) {
    if (const auto aim = trait_of(world, shot, &ComponentTraits::aim)) {
        aim(world, shot, target);
        return;
    }
    auto& transform = world.entities.get<Transform>(shot);
    transform.rotation = heading_of(target - transform.position);
    transform.previous_rotation = transform.rotation;
    if (auto* flight = world.entities.try_get<Flight>(shot)) {
        flight->target = target + normalized(target - transform.position) * flight->beyond;
        flight->has_target = true;
    }
}

void launch_burst(World& world, Entity gun, const Turret& turret, Vec2 from, Vec2 target) {
    const Entity first = launch_shot(world, gun, turret.fires, from, target);
    if (world.entities.alive(first) && turret.shots_fired % turret.pulses == 0) {
        world.entities.add(first, Round{target});
    }
    for (int extra = 1; extra < turret.burst; ++extra) {
        const float around =
            90 + 360 * static_cast<float>(extra) / static_cast<float>(turret.burst - 1);
        launch_shot(world, gun, turret.fires, from, target + direction_of(around) * turret.spread);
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

TurretChoice best_turret(const World& world, int player, Vec2 target, Firing firing) {
    const bool has_land = world.entities.count<Land>() > 0;
    // Among blocked turrets, the best is the one whose shot gets nearest.
    const auto rank = [&](const TurretChoice& choice) {
        return std::tuple{choice.refusal >= Refusal::empty, choice.blocked_at.has_value(),
                          world.entities.has<InReserve>(choice.turret), choice.refusal,
                          choice.blocked_at ? distance(*choice.blocked_at, target)
                                            : choice.seconds};
    };
    TurretChoice best;
    world.entities.each_in_order<Turret>([&](Entity entity, const Turret& turret) {
        if (player_of(world, entity) != player ||
            (firing == Firing::by_holding && !repeats_now(world, player, turret))) {
            return;
        }
        const TurretChoice choice{
            entity, seconds_to_reach(world, entity, turret, target), refusal_of(world, entity),
            has_land ? where_land_stops(world, next_muzzle(world, entity, target).tip, target)
                     : std::nullopt};
        if (best.turret == Entity{} || rank(choice) < rank(best)) {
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

void give_shots(World& world, int shots) {
    for (; shots > 0 && afford_scan<Turret>(world); --shots) {
        Turret* emptiest = nullptr;
        world.entities.each_in_order<Turret>(Without<Inert>{}, [&](Turret& turret) {
            if (turret.ammo_left < turret.ammo &&
                (emptiest == nullptr || turret.ammo_left < emptiest->ammo_left)) {
                emptiest = &turret;
            }
        });
        if (emptiest == nullptr) {
            return;
        }
        ++emptiest->ammo_left;
    }
}

void refill_turrets(World& world) {
    world.entities.each<Turret>([](Turret& turret) { turret.ammo_left = turret.ammo; });
    world.report(EventKind::refilled);
}

} // namespace flakfall
