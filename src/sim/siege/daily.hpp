#pragma once

#include "sim/rules/rules.hpp"

namespace flakfall {

/// On a mode whose seed is a date, written as 20270131.
struct Daily {
    int twists = 0;
};

ComponentType daily_component();

using Twists = SmallList<const Twist*, 8>;

/// The twists that a seed brings to a mode; none unless it is a daily one.
Twists twists_of(const Rules& rules, Name mode, std::uint64_t seed);

} // namespace flakfall
