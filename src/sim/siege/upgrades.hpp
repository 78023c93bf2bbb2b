#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// How many times an upgrade has been taken.
int level_of(const World& world, Name upgrade);

/// Chooses the upgrades to offer after the current wave. The last is a repair, if one is needed.
void draw_offers(World& world, Upgrades& upgrades);

void take_upgrade(World& world, Name name);

/// Starts a power-up, or starts its time afresh.
void begin_power_up(World& world, Name name, Vec2 where);

/// The health that a gift would give back, as a share of one site's. 0 for a rebuilding with no
/// ruin.
float need_for(const World& world, const Gift& gift);

bool is_among(const World& world, Entity entity, Sites sites);

} // namespace flakfall
