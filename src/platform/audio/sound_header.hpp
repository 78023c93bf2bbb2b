#pragma once

#include <cstdint>
#include <string_view>

namespace flakfall::platform {

/// The formats that play on every system. A system's own SDL_mixer may know more, such as MIDI.
enum class SoundFormat { unknown, wav, adpcm_wav, aiff, mp3, ogg, flac };

struct SoundHeader {
    SoundFormat format = SoundFormat::unknown;
    /// Of a WAV or an MP3, by what the file holds. Its header may claim any length: a WAV that was
    /// written to a pipe does, and an MP3 that was cut off.
    double seconds = 0;
};

/// `start` is the beginning of a file of `file_bytes`. For an MP3 it must be the whole file.
SoundHeader read_sound_header(std::string_view start, std::uintmax_t file_bytes);

} // namespace flakfall::platform
