#include "platform/audio/sound_header.hpp"

#include "platform/media/byte_order.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace flakfall::platform {
namespace {

bool has_at(std::string_view bytes, std::size_t at, std::string_view wanted) {
    return at <= bytes.size() && bytes.substr(at).starts_with(wanted);
}

SoundHeader read_wav_header(std::string_view start, std::uintmax_t file_bytes) {
    constexpr std::uint32_t microsoft_adpcm = 0x02;
    constexpr std::uint32_t ima_adpcm = 0x11;
    SoundHeader header{SoundFormat::wav};
    double bytes_a_second = 0;
    double data_bytes = 0;
    for (std::size_t at = 12; at + 8 <= start.size();) {
        const std::string_view chunk = start.substr(at + 8);
        const std::uintmax_t length = little_endian(start, at + 4, 4);
        if (has_at(start, at, "fmt ")) {
            const std::uint32_t coding = little_endian(chunk, 0, 2);
            if (coding == microsoft_adpcm || coding == ima_adpcm) {
                header.format = SoundFormat::adpcm_wav;
            }
            // Channels, frames a second, and bits a sample.
            bytes_a_second = 1.0 * little_endian(chunk, 2, 2) * little_endian(chunk, 4, 4) *
                             little_endian(chunk, 14, 2) / 8;
        } else if (has_at(start, at, "data")) {
            data_bytes = static_cast<double>(std::min<std::uintmax_t>(length, file_bytes - at - 8));
        }
        at += 8 +
              static_cast<std::size_t>(std::min<std::uintmax_t>(length + length % 2, chunk.size()));
    }
    header.seconds = bytes_a_second > 0 ? data_bytes / bytes_a_second : 0;
    return header;
}

struct Mp3Frame {
    std::size_t bytes = 0;
    double seconds = 0;
};

std::optional<Mp3Frame> mp3_frame_at(std::string_view bytes, std::size_t at) {
    using Kilobits = std::array<std::uint32_t, 16>;
    constexpr Kilobits mpeg1{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    constexpr Kilobits mpeg2{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};
    constexpr std::array<std::uint32_t, 4> mpeg1_rates{44'100, 48'000, 32'000};
    const std::uint32_t header = big_endian(bytes, at, 4);
    const bool is_layer_3 = (header & 0xffe6'0000) == 0xffe2'0000;
    const std::uint32_t version = header >> 19 & 3; // 3 is MPEG 1, 2 is MPEG 2, and 0 is MPEG 2.5.
    const std::uint32_t kilobits = (version == 3 ? mpeg1 : mpeg2)[header >> 12 & 15];
    const std::uint32_t rate = mpeg1_rates[header >> 10 & 3] / (4 - version);
    if (!is_layer_3 || version == 1 || kilobits == 0 || rate == 0) {
        return std::nullopt;
    }
    const std::uint32_t samples = version == 3 ? 1152 : 576;
    return Mp3Frame{samples * kilobits * 125 / rate + (header >> 9 & 1), 1.0 * samples / rate};
}

/// Measures an MP3. Only frames followed by another frame count, because any data may look like one
/// frame.
SoundHeader read_mp3_frames(std::string_view bytes) {
    std::size_t tag_bytes = 0;
    for (std::size_t at = 6; at < 10 && bytes.starts_with("ID3"); ++at) {
        tag_bytes = tag_bytes << 7 | (byte_at(bytes, at) & 0x7f);
    }
    int frames = 0;
    double seconds = 0;
    for (std::size_t at = tag_bytes; at < bytes.size(); at = bytes.find('\xff', at)) {
        const std::optional<Mp3Frame> frame = mp3_frame_at(bytes, at);
        const bool is_followed = frame && mp3_frame_at(bytes, at + frame->bytes);
        frames += is_followed ? 1 : 0;
        seconds += is_followed ? frame->seconds : 0;
        at += is_followed ? frame->bytes : 1;
    }
    return frames > 1 ? SoundHeader{SoundFormat::mp3, seconds} : SoundHeader{};
}

/// Whether an Ogg file has just one stream, of Vorbis or Opus. Ogg can also hold other codecs, or
/// video.
bool is_vorbis_or_opus_alone(std::string_view ogg) {
    constexpr std::size_t first_packet = 28;
    constexpr std::uint32_t begins_stream = 2;
    const std::size_t second_page = first_packet + byte_at(ogg, first_packet - 1);
    return (has_at(ogg, first_packet, "\1vorbis") || has_at(ogg, first_packet, "OpusHead")) &&
           (byte_at(ogg, second_page + 5) & begins_stream) == 0;
}

} // namespace

SoundHeader read_sound_header(std::string_view start, std::uintmax_t file_bytes) {
    if (start.starts_with("RIFF") && has_at(start, 8, "WAVE")) {
        return read_wav_header(start, file_bytes);
    }
    if (start.starts_with("ID3") || mp3_frame_at(start, 0)) {
        return read_mp3_frames(start);
    }
    if (start.starts_with("OggS") && is_vorbis_or_opus_alone(start)) {
        return {SoundFormat::ogg};
    }
    if (start.starts_with("FORM") && has_at(start, 8, "AIF")) {
        return {SoundFormat::aiff};
    }
    return {start.starts_with("fLaC") ? SoundFormat::flac : SoundFormat::unknown};
}

} // namespace flakfall::platform
