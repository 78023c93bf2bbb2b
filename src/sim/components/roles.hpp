#pragma once

#include "core/name.hpp"
#include "core/random.hpp"

namespace flakfall {

enum class TargetKind { any, cities, turrets };

struct Threat {
    float cost = 1;
    TargetKind aims_at = TargetKind::any;
    int pack = 1;
    float pack_spread = 0;
    float lead_in = 0;
    Name hint{};
};

/// An entity's own draws, so that what the player does to one cannot shift another's.
struct OwnRandom {
    Random random;
    std::uint64_t birth = random.state(); ///< Which its children's come from.
};

struct Prize {
    Name power_up{};
};

struct Boss {
    Name title{};
};

struct Target {
    float weight = 1;
};

struct City {};

} // namespace flakfall
