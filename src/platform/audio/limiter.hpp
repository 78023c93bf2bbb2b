#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace flakfall::platform {

/// Turns audio down wherever it would clip. Samples are floats on the 16-bit scale.
class Limiter {
public:
    static constexpr float ceiling = 29'000; ///< About 1 dB below full scale.

    void process(std::span<float> samples) {
        float peak = ceiling;
        for (const float sample : samples) {
            peak = std::max(peak, std::abs(sample));
        }
        const float wanted = ceiling / peak;
        if (wanted >= 1 && gain_ > recovered) {
            gain_ = 1;
            return;
        }
        for (float& sample : samples) {
            gain_ += (wanted - gain_) * (wanted < gain_ ? attack : release);
            gain_ = std::min(gain_, ceiling / std::max(std::abs(sample), 1.0F));
            sample *= gain_;
        }
    }

private:
    // The share of the gap to the wanted gain closed each sample.
    static constexpr float attack = 0.02F;
    static constexpr float release = 0.0001F;
    static constexpr float recovered = 0.995F;

    float gain_ = 1;
};

} // namespace flakfall::platform
