#pragma once

#include <cmath>

namespace flakfall::app {

/// What a volume setting multiplies sound by. Ears hear ratios, so every step is the same number of
/// decibels: half way is a quarter of the level, and two settings at their lowest are still heard.
inline float gain_of_volume(int percent) {
    constexpr float decibels_a_percent = 0.25F;
    const float decibels = static_cast<float>(percent - 100) * decibels_a_percent;
    return percent > 0 ? std::pow(10.0F, decibels / 20) : 0;
}

} // namespace flakfall::app
