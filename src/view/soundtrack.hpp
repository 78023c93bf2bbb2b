#pragma once

#include "sim/world.hpp"

namespace flakfall::view {

/// A living boss's theme, or else the scenery's music.
Name music_of(const World& world);

/// From 0 to 1. It rises as the sky fills, as threats come low, as cities fall and as a boss is
/// worn down.
float danger_of(const World& world);

} // namespace flakfall::view
