#include "platform/sound_length.hpp"

#include "platform/media_stream.hpp"
#include "platform/sdl.hpp"
#include "platform/sound_device.hpp"

#include <SDL_mixer.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <limits>

namespace flakfall {
namespace {

/// SDL_mixer counts the bytes of a decoded sound in 32 bits, so no longer one has ever loaded.
constexpr std::int64_t most_sound_seconds =
    std::numeric_limits<Uint32>::max() / (sample_rate * stereo * sizeof(std::int16_t));

/// A WAV that was written to a pipe claims any length, so its samples are counted.
std::optional<double> seconds_of_wav(const MediaFile& file) {
    SDL_AudioSpec spec{};
    Uint8* samples = nullptr;
    Uint32 bytes = 0;
    if (SDL_LoadWAV_RW(open_stream(file).release(), 1, &spec, &samples, &bytes) == nullptr) {
        return std::nullopt;
    }
    SDL_FreeWAV(samples);
    return bytes * 8.0 / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
}

/// Not above 0 if the file does not say.
double seconds_of(const MediaFile& file) {
    if (const std::optional<double> seconds = seconds_of_wav(file)) {
        return *seconds;
    }
    const Owned<Mix_Music, Mix_FreeMusic> stream{Mix_LoadMUS_RW(open_stream(file).release(), 1)};
    if (!stream) {
        return 0;
    }
    // The start of an MP3 that was cut off still claims the whole length.
    constexpr double fewest_mp3_bytes_a_second = 1000;
    const double claimed = Mix_MusicDuration(stream.get());
    return Mix_GetMusicType(stream.get()) == MUS_MP3
               ? std::min(claimed, static_cast<double>(file.bytes) / fewest_mp3_bytes_a_second)
               : claimed;
}

std::string as_hours(std::int64_t seconds) {
    return fmt::format("{} h {} min {} s", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

} // namespace

std::optional<std::string> check_sound_length(const MediaFile& file) {
    constexpr double countable = 1e15;
    const auto seconds = static_cast<std::int64_t>(std::min(seconds_of(file), countable));
    if (seconds <= most_sound_seconds) {
        return std::nullopt;
    }
    return fmt::format("it lasts {}, and the limit is {}, so shorten it or use it as music",
                       as_hours(seconds), as_hours(most_sound_seconds));
}

} // namespace flakfall
