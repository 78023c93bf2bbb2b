#pragma once

#include "sim/components/turret.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Why a turret cannot fire now, if it cannot.
Refusal refusal_of(const World& world, Entity turret);

/// Where a turret's next shot leaves from, once it has turned toward `target`.
struct Muzzle {
    Entity barrel; ///< The turret itself if it has no barrel.
    Vec2 tip;
};
Muzzle next_muzzle(const World& world, Entity turret, Vec2 target);

/// The top edge of a barrel's sprite, once it has turned toward `target` if it follows the aim.
Vec2 tip_of(const World& world, Entity barrel, Vec2 target);

/// Spawns a shot that is owned by and credited to `gun`, and sends it toward `target`.
Entity launch_shot(World& world, Entity gun, Name prefab, Vec2 from, Vec2 target);

/// Points a newly spawned entity at a target, and has it fly there if it can.
void send_toward(World& world, Entity shot, Vec2 target);

/// Sends the shots that a turret fires at once: one at the target, and the rest in a ring around
/// it.
void launch_burst(World& world, Entity gun, const Turret& turret, Vec2 from, Vec2 target);

/// The turret that a click would fire.
struct TurretChoice {
    Entity turret{};
    float seconds = 0; ///< The time until the turret's shot would arrive.
    Refusal refusal = Refusal::no_turret;
    std::optional<Vec2> blocked_at{}; ///< Where the shot would meet land, short of the aim.
};

/// A trigger that is held fires only the turrets whose `repeat` has passed.
enum class Firing { by_pressing, by_holding };

/// The player's turret that can fire and whose shot arrives soonest. If none can fire, the turret
/// with the shortest kind of wait (see `Refusal`). A turret whose line land blocks is chosen only
/// if every other is empty or destroyed, and one that is `InReserve` only if the lone gun is
/// blocked.
TurretChoice best_turret(const World& world, int player, Vec2 target,
                         Firing firing = Firing::by_pressing);

/// The shots in all standing turrets.
int ammo_left(const World& world);

/// Hands out shots one at a time, each to the emptiest standing turret.
void give_shots(World& world, int shots);

void refill_turrets(World& world);

} // namespace flakfall
