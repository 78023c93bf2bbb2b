#pragma once

#include "core/name.hpp"
#include "core/random.hpp"

namespace flakfall {

enum class Prey { any, cities, turrets };

struct Threat {
    float cost = 1;
    Prey aims_at = Prey::any;
    Name hint{};
    Random luck{}; ///< Its own draws, so that what the player does cannot shift another's.
};

struct Target {
    float weight = 1;
};

struct City {};

} // namespace flakfall
