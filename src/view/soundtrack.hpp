#pragma once

#include "sim/world.hpp"

namespace flakfall::view {

/// A living boss's theme, or else the scenery's music.
Name music_of(const World& world);

/// The music's intensity, from 0 to 1. Danger rises as the sky fills, threats come low, cities fall
/// and a boss is worn down.
float danger_of(const World& world);

} // namespace flakfall::view
