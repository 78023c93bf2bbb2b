#include "platform/image_header.hpp"

#include <algorithm>
#include <array>

namespace flakfall {
namespace {

/// Bytes beyond the end count as 0.
std::uint32_t byte_at(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t count) {
    return count == 0 ? 0 : big_endian(bytes, at, count - 1) << 8 | byte_at(bytes, at + count - 1);
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count) {
    return count == 0 ? 0 : little_endian(bytes, at + 1, count - 1) << 8 | byte_at(bytes, at);
}

std::optional<ImageSize> jpeg_size(std::string_view bytes) {
    for (std::size_t at = 2; byte_at(bytes, at) == 0xff;) {
        const std::uint32_t marker = byte_at(bytes, at + 1);
        const bool starts_frame =
            marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (starts_frame) {
            return ImageSize{big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2)};
        }
        at += marker == 0xff ? 1 : 2 + big_endian(bytes, at + 2, 2);
    }
    return std::nullopt;
}

/// From 1 to 8, in the first directory of a TIFF structure.
std::uint32_t exif_orientation(std::string_view tiff) {
    constexpr std::uint32_t orientation_tag = 0x112;
    constexpr std::size_t entry_bytes = 12;
    const auto number = tiff.starts_with("II") ? little_endian : big_endian;
    const std::size_t directory = number(tiff, 4, 4);
    for (std::size_t entry = 0; entry < number(tiff, directory, 2); ++entry) {
        const std::size_t at = directory + 2 + entry * entry_bytes;
        if (number(tiff, at, 2) == orientation_tag) {
            const std::uint32_t value = number(tiff, at + 8, 2);
            return value >= 1 && value <= 8 ? value : 1;
        }
    }
    return 1;
}

ImageSize webp_size(std::string_view bytes) {
    constexpr std::uint32_t fourteen_bits = 0x3fff;
    const std::uint32_t variant = byte_at(bytes, 15);
    if (variant == 'X') {
        return {little_endian(bytes, 24, 3) + 1, little_endian(bytes, 27, 3) + 1};
    }
    if (variant == 'L') {
        const std::uint32_t bits = little_endian(bytes, 21, 4);
        return {(bits & fourteen_bits) + 1, (bits >> 14 & fourteen_bits) + 1};
    }
    return {little_endian(bytes, 26, 2) & fourteen_bits,
            little_endian(bytes, 28, 2) & fourteen_bits};
}

} // namespace

std::optional<ImageSize> claimed_image_size(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return ImageSize{big_endian(bytes, 16, 4), big_endian(bytes, 20, 4)};
    }
    if (bytes.starts_with("\xff\xd8")) {
        return jpeg_size(bytes);
    }
    if (bytes.starts_with("GIF8")) {
        return ImageSize{little_endian(bytes, 6, 2), little_endian(bytes, 8, 2)};
    }
    if (bytes.starts_with("RIFF") && bytes.find("WEBPVP8") == 8) {
        return webp_size(bytes);
    }
    return std::nullopt;
}

Orientation claimed_orientation(std::string_view bytes) {
    constexpr std::array<Orientation, 8> by_number{{{false, false, false},
                                                    {true, false, false},
                                                    {true, true, false},
                                                    {false, true, false},
                                                    {false, false, true},
                                                    {false, true, true},
                                                    {true, true, true},
                                                    {true, false, true}}};
    constexpr std::string_view signature{"Exif\0\0", 6};
    constexpr std::uint32_t start_of_scan = 0xda;
    for (std::size_t at = 2; bytes.starts_with("\xff\xd8") && byte_at(bytes, at) == 0xff &&
                             byte_at(bytes, at + 1) != start_of_scan;
         at += 2 + big_endian(bytes, at + 2, 2)) {
        const std::string_view segment =
            bytes.substr(std::min(at + 4, bytes.size()), big_endian(bytes, at + 2, 2));
        if (segment.starts_with(signature)) {
            return by_number.at(exif_orientation(segment.substr(signature.size())) - 1);
        }
    }
    return {};
}

bool is_animated_png(std::string_view bytes) {
    constexpr std::string_view animation_chunk{"\0\0\0\10acTL", 8};
    return bytes.starts_with("\x89PNG") &&
           bytes.substr(0, bytes.find("IDAT")).find(animation_chunk) != std::string_view::npos;
}

std::pair<std::uint64_t, int> claimed_gif_load(std::string_view bytes) {
    const auto palette_bytes = [&](std::size_t flags) {
        return (byte_at(bytes, flags) & 0x80) != 0 ? 6U << (byte_at(bytes, flags) & 7) : 0U;
    };
    std::uint64_t largest = 0;
    int frames = 0;
    for (std::size_t at = 13 + palette_bytes(10); at < bytes.size() && bytes[at] != ';';) {
        if (bytes[at] == ',') {
            largest = std::max(largest, std::uint64_t{little_endian(bytes, at + 5, 2)} *
                                            little_endian(bytes, at + 7, 2));
            ++frames;
            at += 11 + palette_bytes(at + 9);
        } else if (bytes[at] == '!') {
            at += 2;
        } else {
            ++at;
            continue;
        }
        while (byte_at(bytes, at) != 0) {
            at += 1 + byte_at(bytes, at);
        }
        ++at;
    }
    return {largest * static_cast<std::uint64_t>(frames), frames};
}

} // namespace flakfall
