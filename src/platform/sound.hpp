#pragma once

#include "draw/media.hpp"
#include "platform/sdl.hpp"

#include <SDL_mixer.h>

#include <map>
#include <vector>

namespace flakfall {

constexpr int stereo = 2;

/// A sound file in the open mixer's format, at any pitch.
class Sound {
public:
    explicit Sound(MediaFile file);

    const MediaFile& file() const { return file_; }
    /// If it is not, `SDL_GetError` says why, and the sound is silent.
    bool is_decoded() const { return decoded_; }
    /// That many semitones higher. Null for silence.
    Mix_Chunk* at(int semitones);

private:
    struct Pitched {
        explicit Pitched(std::vector<std::int16_t> own_samples);

        std::vector<std::int16_t> samples;
        Owned<Mix_Chunk, Mix_FreeChunk> chunk; ///< Points into the samples.
    };

    MediaFile file_;
    bool decoded_ = false;
    std::map<int, Pitched> pitches_;
};

} // namespace flakfall
