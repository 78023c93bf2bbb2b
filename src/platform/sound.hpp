#pragma once

#include "draw/media.hpp"
#include "platform/sdl.hpp"

#include <SDL_mixer.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace flakfall {

/// The fault of the file that SDL_mixer has just refused.
std::string describe_undecodable();

/// A sound file in the open mixer's format, at any pitch.
class Sound {
public:
    explicit Sound(MediaFile file);

    const MediaFile& file() const { return file_; }
    /// Why it could not be decoded. It is then silent.
    const std::optional<std::string>& fault() const { return fault_; }
    /// That many semitones higher. Null for silence.
    Mix_Chunk* at(int semitones);

    /// At its own pitch.
    const std::vector<std::int16_t>& samples() const { return pitches_.at(0).samples; }

private:
    struct Pitched {
        explicit Pitched(std::vector<std::int16_t> own_samples);

        std::vector<std::int16_t> samples;
        Owned<Mix_Chunk, Mix_FreeChunk> chunk; ///< Points into the samples.
    };

    MediaFile file_;
    std::optional<std::string> fault_;
    std::map<int, Pitched> pitches_;
};

} // namespace flakfall
