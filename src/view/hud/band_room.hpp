#pragma once

#include "core/shapes.hpp"
#include "sim/world.hpp"

namespace flakfall::view {

/// The y on the overlay for the middle of a band of text. The band stays where it is unless it
/// would hide a turret or a city that stands above the ground.
float clear_height_for(const World& world, Rect band);

} // namespace flakfall::view
