#pragma once

#include <cmath>

namespace flakfall::app {

/// The gain for a volume setting. Every step is the same number of decibels, as ears hear ratios:
/// 50% is a quarter of the level, and two settings at their lowest step are still heard.
inline float gain_of_volume(int percent) {
    constexpr float decibels_a_percent = 0.25F;
    const float decibels = static_cast<float>(percent - 100) * decibels_a_percent;
    return percent > 0 ? std::pow(10.0F, decibels / 20) : 0;
}

} // namespace flakfall::app
