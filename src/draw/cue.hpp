#pragma once

#include "core/name.hpp"

#include <vector>

namespace flakfall {

constexpr int highest_priority = 10;

/// A sound to start now.
struct Cue {
    Name sound{};
    float volume = 1;
    float pan = 0;     ///< -1 is left and 1 is right.
    int semitones = 0; ///< The pitch shift, upward.
    /// Only a cue of at least this priority can cut the sound off.
    int priority = highest_priority;
};

using Cues = std::vector<Cue>;

} // namespace flakfall
