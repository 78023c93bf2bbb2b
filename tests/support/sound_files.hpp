#pragma once

#include "draw/media.hpp"
#include "support/files.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace flakfall {

inline std::string lowest_byte_first(std::uint32_t number, int bytes) {
    std::string text;
    for (int at = 0; at < bytes; ++at) {
        text += static_cast<char>(number >> (8 * at));
    }
    return text;
}

/// A mono 16-bit WAV file with every sample at 16,384.
inline std::string steady_wav(std::uint32_t rate, std::uint32_t samples,
                              std::optional<std::uint32_t> claimed_bytes = {}) {
    const std::uint32_t bytes = claimed_bytes.value_or(2 * samples);
    std::string wav = "RIFF" + lowest_byte_first(bytes + 36, 4) + "WAVEfmt " +
                      lowest_byte_first(16, 4) + lowest_byte_first(1, 2) + lowest_byte_first(1, 2) +
                      lowest_byte_first(rate, 4) + lowest_byte_first(2 * rate, 4) +
                      lowest_byte_first(2, 2) + lowest_byte_first(16, 2) + "data" +
                      lowest_byte_first(bytes, 4);
    for (std::uint32_t sample = 0; sample < samples; ++sample) {
        wav += lowest_byte_first(16'384, 2);
    }
    return wav;
}

/// A silent MP3 file at the lowest bit rate: 72 bytes for every 72 ms.
inline std::string silent_mp3(int seconds) {
    const std::string frame = "\xff\xe3\x18\xc0" + std::string(68, '\0');
    std::string mp3;
    for (int count = 0; count < seconds * 1000 / 72; ++count) {
        mp3 += frame;
    }
    return mp3;
}

struct SoundFolder {
    MediaFile write(const std::string& name, const std::string& bytes) const {
        return {folder.write(name, bytes), {}, bytes.size()};
    }

    TempFolder folder;
};

} // namespace flakfall
