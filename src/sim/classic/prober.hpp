#pragma once

#include "sim/world.hpp"

#include <optional>

namespace flakfall {

/// The step that takes a prober toward a gap; nothing if it should step as usual.
std::optional<Vec2> find_way_round(const World& world, Entity entity);

} // namespace flakfall
