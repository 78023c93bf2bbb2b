#pragma once

#include "platform/audio/mixdown.hpp"

#include <cstdint>
#include <mutex>
#include <vector>

namespace flakfall::platform {

/// Short loops that are mixed over a piece of music, in step with it to the sample. `mix` runs on
/// the sound device's thread, and the rest on the game's.
class MusicLayers {
public:
    /// Replaces the layers. The new loops start at the piece's current position.
    void use(std::vector<Samples> loops);

    /// Sets the danger, from 0 to 1. As it rises the layers fade in one after another, and as it
    /// falls they fade out more slowly.
    void set_danger(float danger);

    /// Fades all layers out, along with their piece of music.
    void fade_out();

    /// Resets the position to the first sample, for the next piece of music.
    void rewind();

    /// Mixes in the layers for the `samples` that the piece has just played.
    void mix(Mixdown& mixdown, std::size_t samples, float gain);

private:
    struct Layer {
        Samples loop;
        float level = 0;
    };

    std::mutex mutex_;
    std::vector<Layer> layers_;
    std::uint64_t played_ = 0;
    float danger_ = 0;
    bool fading_ = false;
};

} // namespace flakfall::platform
