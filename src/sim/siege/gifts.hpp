#pragma once

#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Does what a card or a power-up does at once.
void grant(World& world, const Gift& gift, Vec2 where);

/// The health that a gift would give back, as a share of one site's. 0 for a rebuilding with no
/// ruin.
float need_for(const World& world, const Gift& gift);

bool is_among(const World& world, Entity entity, Sites sites);

} // namespace flakfall
