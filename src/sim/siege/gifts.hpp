#pragma once

#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Carries out the immediate effects of a card or a power-up. The ruin rebuilt is the nearest to
/// `ruin_near`, or else to the middle.
void grant(World& world, const Gift& gift, Vec2 where, std::optional<Vec2> ruin_near = {});

/// The health that a gift would restore, where 1 is a turret's or city's full health. 0 for a gift
/// that rebuilds when there is no ruin.
float need_for(const World& world, const Gift& gift);

bool is_among(const World& world, Entity entity, Sites sites);

} // namespace flakfall
