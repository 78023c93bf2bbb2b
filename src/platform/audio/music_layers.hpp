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
    /// They join in wherever the piece has got to.
    void use(std::vector<Samples> loops);

    /// From 0 to 1. The layers fade in one after another, and out again more slowly.
    void set_danger(float danger);

    /// The piece is fading out, and the layers must go with it.
    void fade_out();

    /// The piece has stopped, and the next begins at its first sample.
    void rewind();

    /// Adds as many samples as the piece has just played.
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
