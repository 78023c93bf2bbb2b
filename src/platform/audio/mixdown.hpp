#pragma once

#include "platform/audio/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace flakfall::platform {

/// Interleaved stereo samples: left, then right.
using Samples = std::vector<std::int16_t>;

struct StereoGain {
    float left = 0;
    float right = 0;
};

/// Sums one buffer of stereo sound at a time, in floats. SDL_mixer's own volumes are whole numbers,
/// which are too coarse for quiet settings, and its sum clips.
class Mixdown {
public:
    void add(std::span<const std::int16_t> samples, StereoGain gain, std::size_t first = 0) {
        sum_.resize(std::max(sum_.size(), first + samples.size()));
        for (std::size_t at = 0; at < samples.size(); ++at) {
            sum_[first + at] +=
                static_cast<float>(samples[at]) * (at % 2 == 0 ? gain.left : gain.right);
        }
    }

    /// Writes out what was added, limited, and begins the next buffer.
    void finish(std::span<std::int16_t> output) {
        sum_.resize(output.size());
        limiter_.process(sum_);
        std::ranges::transform(sum_, output.begin(), [](float sample) {
            return static_cast<std::int16_t>(sample + std::copysign(0.5F, sample));
        });
        sum_.clear();
    }

private:
    std::vector<float> sum_;
    Limiter limiter_;
};

} // namespace flakfall::platform
