#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

namespace flakfall {

/// Makes a quietly mixed stream loud again, and turns it down wherever it would clip.
class Limiter {
public:
    /// Voices are mixed this many times too quietly, so that their sum has room.
    static constexpr float headroom = 4;
    static constexpr float ceiling = 29'000; ///< About 1 dB below full scale.

    void process(std::span<std::int16_t> samples) {
        float peak = 1;
        for (const std::int16_t sample : samples) {
            peak = std::max(peak, std::abs(static_cast<float>(sample)));
        }
        if (peak <= 1 && gain_ > headroom * 0.99F) {
            return; // Silence, of which a paused game has a lot.
        }
        const float wanted = std::min(headroom, ceiling / peak);
        for (std::int16_t& sample : samples) {
            gain_ += (wanted - gain_) * (wanted < gain_ ? attack : release);
            const auto level = static_cast<float>(sample);
            gain_ = std::min(gain_, ceiling / std::max(std::abs(level), 1.0F));
            sample = static_cast<std::int16_t>(level * gain_);
        }
    }

private:
    static constexpr float attack = 0.02F; // Shares of the way, a sample.
    static constexpr float release = 0.0001F;

    float gain_ = headroom;
};

} // namespace flakfall
