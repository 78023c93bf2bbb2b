#include "platform/sound.hpp"

#include "platform/media_stream.hpp"
#include "platform/sound_device.hpp"
#include "platform/sound_length.hpp"

#include <span>

namespace flakfall {
namespace {

/// Played faster or slower.
std::vector<std::int16_t> repitched(std::span<const std::int16_t> source, int semitones) {
    const double step = std::exp2(semitones / 12.0);
    std::vector<std::int16_t> samples;
    samples.reserve(static_cast<std::size_t>(static_cast<double>(source.size()) / step) + stereo);
    for (std::size_t frame = 0;; ++frame) {
        const double position = static_cast<double>(frame) * step;
        const std::size_t first = static_cast<std::size_t>(position) * stereo;
        if (first + stereo + 1 >= source.size()) {
            return samples;
        }
        for (std::size_t at = first; at < first + stereo; ++at) {
            samples.push_back(static_cast<std::int16_t>(
                std::lerp(source[at], source[at + stereo], position - std::floor(position))));
        }
    }
}

} // namespace

std::string describe_undecodable() {
    return std::string{"it is damaged, or not a sound: "} + SDL_GetError();
}

Sound::Pitched::Pitched(std::vector<std::int16_t> own_samples) : samples(std::move(own_samples)) {
    if (!samples.empty()) {
        chunk.reset(Mix_QuickLoad_RAW(static_cast<Uint8*>(static_cast<void*>(samples.data())),
                                      static_cast<Uint32>(std::span{samples}.size_bytes())));
    }
}

Sound::Sound(MediaFile file) : file_(std::move(file)), fault_(check_sound_length(file_)) {
    // SDL_mixer would leave a file of no known kind open.
    const Stream stream = open_stream(file_);
    // SDL keeps all the room that it needed to convert a sound, which is twice what a copy takes.
    const Owned<Mix_Chunk, Mix_FreeChunk> chunk{fault_ ? nullptr : Mix_LoadWAV_RW(stream.get(), 0)};
    if (!chunk && !fault_) {
        fault_ = describe_undecodable();
    }
    const auto* first =
        chunk ? static_cast<const std::int16_t*>(static_cast<const void*>(chunk->abuf)) : nullptr;
    pitches_.emplace(0, std::vector<std::int16_t>(
                            first, first + (chunk ? chunk->alen / sizeof(std::int16_t) : 0)));
}

Mix_Chunk* Sound::at(int semitones) {
    if (!pitches_.contains(semitones)) {
        pitches_.emplace(semitones, repitched(pitches_.at(0).samples, semitones));
    }
    return pitches_.at(semitones).chunk.get();
}

} // namespace flakfall
