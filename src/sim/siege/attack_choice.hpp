#pragma once

#include "sim/world.hpp"

#include <vector>

namespace flakfall {

/// On the director once a riskier attack has been chosen: the waves in which one was.
struct Risks {
    std::vector<int> waves;
};

/// Whether the player chooses between two attacks before a wave.
bool has_choice_of_attack(const World& world, int wave);

/// Whether the player chose the riskier attack for a wave.
bool is_risked(const World& world, int wave);

} // namespace flakfall
