#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// A fingerprint of the game so far. It covers a fixed list of state: recorded games are checked
/// against it, so new components and fields must never be added to it.
std::uint64_t state_hash(const World& world);

} // namespace flakfall
