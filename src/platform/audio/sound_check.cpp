#include "platform/audio/sound_check.hpp"

#include "platform/audio/sound.hpp"
#include "platform/audio/sound_device.hpp"
#include "platform/audio/sound_header.hpp"
#include "platform/media/media_error.hpp"
#include "platform/media/media_stream.hpp"

#include <fmt/format.h>

namespace flakfall::platform {
namespace {

constexpr std::uintmax_t most_sound_mebibytes = 32;

[[noreturn]] void fail_as_damaged() {
    fail_with_sdl_error("it is damaged, or not a sound");
}

std::string read_start(SDL_RWops* stream, std::uintmax_t bytes) {
    std::string start(static_cast<std::size_t>(bytes), '\0');
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    start.resize(SDL_RWread(stream, start.data(), 1, start.size()));
    return start;
}

/// Checks that a WAV can be played, by reading its samples but skipping the slow conversion.
void try_wav(const MediaFile& file) {
    SDL_AudioSpec spec{};
    SDL_AudioCVT conversion{};
    Uint8* samples = nullptr;
    Uint32 bytes = 0;
    if (SDL_LoadWAV_RW(open_stream(file).release(), 1, &spec, &samples, &bytes) == nullptr) {
        fail_as_damaged();
    }
    SDL_FreeWAV(samples);
    if (SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, stereo,
                          sample_rate) < 0) {
        fail_as_damaged();
    }
}

void refuse_long_sound(MediaKind kind, double seconds) {
    if (kind == MediaKind::sound && lasts_longer(seconds, most_sound_minutes)) {
        throw MediaError({fmt::format("it lasts {:.4g} minutes, and the limit for a sound is {}",
                                      seconds / 60, most_sound_minutes),
                          "Shorten it, or use it as music, which may be of any length."});
    }
}

} // namespace

double check_sound_file(MediaKind kind, const MediaFile& file) {
    const Stream stream = open_stream(file);
    if (!stream) {
        fail_with_sdl_error("it cannot be read");
    }
    const auto bytes = static_cast<std::uintmax_t>(std::max(SDL_RWsize(stream.get()), Sint64{0}));
    constexpr std::uintmax_t most_bytes = most_sound_mebibytes << 20;
    constexpr std::uintmax_t ogg_header_bytes = 512;
    const bool is_ogg = read_start(stream.get(), 4) == "OggS";
    auto [format, seconds] = read_sound_header(
        read_start(stream.get(), std::min(bytes, is_ogg ? ogg_header_bytes : most_bytes)), bytes);
    if (format == SoundFormat::unknown) {
        throw PlatformError(bytes == 0
                                ? "it is empty"
                                : "it is not a WAV, an MP3, or an Ogg of Vorbis or Opus alone");
    }
    const bool is_wav = format == SoundFormat::wav || format == SoundFormat::adpcm_wav;
    refuse_long_sound(kind, is_wav || bytes <= most_bytes ? seconds : 0);
    if (bytes > most_bytes) {
        throw MediaError({fmt::format("it is larger than {} MiB", most_sound_mebibytes),
                          "Shorten it, or save it as an Ogg of a lower bit rate."});
    }
    if (is_wav && kind == MediaKind::sound) {
        try_wav(file);
        return seconds;
    }
    if (format == SoundFormat::adpcm_wav) {
        throw MediaError({"it is a WAV compressed with ADPCM, which cannot be played as music",
                          "Save it as Ogg, as MP3, or as a WAV of 16-bit PCM."});
    }
    const Music music = open_music(file);
    if (!music) {
        fail_as_damaged();
    }
    seconds = seconds > 0 ? seconds : std::max(Mix_MusicDuration(music.get()), 0.0);
    refuse_long_sound(kind, seconds);
    // A file may not state its length, and SDL_mixer can stream more kinds of AIFF than it can
    // hold.
    if (kind == MediaKind::sound && (seconds == 0 || format == SoundFormat::aiff)) {
        seconds = static_cast<double>(decode_sound(file).size()) / (stereo * sample_rate);
        if (seconds == 0) {
            fail_as_damaged();
        }
        refuse_long_sound(kind, seconds);
    }
    return seconds;
}

} // namespace flakfall::platform
