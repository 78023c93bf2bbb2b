#pragma once

#include "sim/components/land.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall {

bool is_inside(const Land& land, Vec2 point);

/// The share of the way, 0 to 1, at which a point that moves from `from` to `to` first meets land.
/// 0 if it starts inside land.
std::optional<float> first_land(const World& world, Vec2 from, Vec2 to);

/// Where a line meets land, a little short of the surface so that what starts there is in the open.
std::optional<Vec2> where_land_stops(const World& world, Vec2 from, Vec2 to);

/// Whether no land lies between `from` and the edge of a circle around `to`.
bool has_clear_line(const World& world, Vec2 from, Vec2 to, float radius = 0);

/// The y of the highest land; infinite if there is none.
float top_of_land(const World& world);

} // namespace flakfall
