#pragma once

#include "sim/components/credit.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/world.hpp"

namespace flakfall {

Cause cause_of(const World& world, Entity attacker, int chain);

/// The cause of a hit by a weapon that has a `side`. Each hit by a player's weapon is the next link
/// of a chain.
Cause cause_for_side(const World& world, Entity weapon, Side side, int earlier_hits);

/// The credit that an entity passes on to whatever it spawns or damages.
Credit credit_of(const World& world, Entity entity);
void give_credit(World& world, Entity made, const Credit& credit);

/// The damage that `amount` comes to once scaled by `health.takes`, rounded up.
int damage_taken(const Health& health, int amount);

/// Asks the Health system for damage. Requests within a tick add up, and the longest chain, then
/// the oldest attacker, gets the credit.
void deal_damage(World& world, Entity victim, int amount, const Cause& by);

/// Whether an entity's guard would turn away something that comes from a point.
bool deflects(const World& world, Entity entity, Vec2 from);

/// Deals damage that comes from a point, unless the victim's guard turns it away. A victim that
/// takes no damage reports `withstood`.
void strike(World& world, Entity victim, int amount, const Cause& by, Vec2 from);

/// Whether the damage asked for so far will kill an entity this tick.
bool is_doomed(const World& world, Entity entity);

inline float hit_radius(const Transform& transform, const Hitbox& hitbox) {
    return hitbox.radius * transform.full_scale();
}

} // namespace flakfall
