#pragma once

#include "sim/rules/rules.hpp"

namespace flakfall {

using Twists = SmallList<const Twist*, 8>;

/// The twists that a seed brings to a mode; none unless it is a daily one. Each twist draws its own
/// lot, so a new twist leaves every day that it does not win as it was.
Twists twists_of(const Rules& rules, Name mode, std::uint64_t seed);

} // namespace flakfall
