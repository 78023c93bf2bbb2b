#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// A fingerprint of the game so far, over a fixed list of state. Recorded games are checked against
/// this hash, so never add a component or field to the list.
std::uint64_t state_hash(const World& world);

} // namespace flakfall
