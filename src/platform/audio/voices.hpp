#pragma once

#include "draw/cue.hpp"
#include "platform/audio/mixdown.hpp"

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <span>

namespace flakfall::platform {

/// A decoded sound, with one sample a frame or two.
struct Sound {
    Samples samples;
    std::size_t channels = 2;
};

/// Makes a sound of stereo samples, and keeps only one channel if the two are the same.
Sound compacted(Samples both);

/// One slot of the mixer, which plays one sound at a time.
struct Voice {
    bool busy = false;
    Name sound{};
    int priority = 0;
    std::uint64_t started_ms = 0;
    std::shared_ptr<const Sound> source{};
    StereoGain gain{};
    double step = 1;     ///< Frames of the sound for each frame that is played.
    double position = 0; ///< How far the voice has played, in frames of the sound.
};

/// The voice for a cue: a free one, or else the oldest of the least important. Nothing if the cue
/// would cut off a more important sound, or double one that has only just begun.
std::optional<std::size_t> choose_voice(std::span<const Voice> voices, const Cue& cue,
                                        std::uint64_t now_ms);

/// The sounds that are playing. A voice reads its sound faster or slower for another pitch, so
/// playing copies nothing. `mix` runs on the sound device's thread, and `play` on the game's.
class Voices {
public:
    void play(const Cue& cue, std::shared_ptr<const Sound> source, std::uint64_t now_ms);

    /// Adds the next `count` samples of every voice.
    void mix(Mixdown& mixdown, std::size_t count);

private:
    std::mutex mutex_;
    std::array<Voice, 24> voices_{};
    Samples played_; ///< One voice's part of the buffer that is being mixed.
};

} // namespace flakfall::platform
