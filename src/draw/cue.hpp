#pragma once

#include "core/name.hpp"

#include <vector>

namespace flakfall {

constexpr int highest_priority = 10;

/// A sound to start now.
struct Cue {
    Name sound{};
    float volume = 1;
    float pan = 0;                   ///< -1 is left and 1 is right.
    int semitones = 0;               ///< Above its own pitch.
    int priority = highest_priority; ///< It can only be cut off by one at least as high.
};

using Cues = std::vector<Cue>;

} // namespace flakfall
