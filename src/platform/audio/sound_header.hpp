#pragma once

#include <cstdint>
#include <string_view>

namespace flakfall::platform {

/// The formats that play on every system. A system's own SDL_mixer may know more, such as MIDI.
enum class SoundFormat { unknown, wav, adpcm_wav, aiff, mp3, ogg, flac };

struct SoundHeader {
    SoundFormat format = SoundFormat::unknown;
    /// The length of a WAV or an MP3, measured from its data; 0 for other formats. A header's own
    /// figure is wrong in a WAV that was written to a pipe and in an MP3 that was cut off.
    double seconds = 0;
};

/// Identifies a sound file from `start`, its first bytes. For an MP3, `start` must be the whole
/// file.
SoundHeader read_sound_header(std::string_view start, std::uintmax_t file_bytes);

} // namespace flakfall::platform
