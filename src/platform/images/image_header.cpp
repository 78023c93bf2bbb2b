#include "platform/images/image_header.hpp"

#include "platform/media/byte_order.hpp"
#include "platform/media/media_error.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>

namespace flakfall::platform {
namespace {

/// The offset of a JPEG's start-of-frame segment, which describes the picture.
std::optional<std::size_t> jpeg_frame(std::string_view bytes) {
    for (std::size_t at = 2; byte_at(bytes, at) == 0xff;) {
        const std::uint32_t marker = byte_at(bytes, at + 1);
        const bool starts_frame =
            marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (starts_frame) {
            return at;
        }
        at += marker == 0xff ? 1 : 2 + big_endian(bytes, at + 2, 2);
    }
    return std::nullopt;
}

/// The EXIF orientation, from 1 to 8, in the first directory of a TIFF structure.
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

void refuse_unportable_jpeg(std::string_view bytes) {
    constexpr std::uint32_t last_huffman_marker = 0xc2;
    const std::optional<std::size_t> frame = jpeg_frame(bytes);
    // A decoder would fill in a missing end with grey. A thumbnail's end comes before the frame.
    if (!frame || bytes.find("\xff\xd9", *frame) == std::string_view::npos) {
        throw PlatformError("it is damaged or cut off");
    }
    if (byte_at(bytes, *frame + 1) > last_huffman_marker || byte_at(bytes, *frame + 4) != 8) {
        throw MediaError({"it is a JPEG of a rare kind: arithmetic, lossless or of 12 bits",
                          "Save it as a baseline or progressive JPEG, or as PNG."});
    }
}

void refuse_unportable_png(std::string_view bytes) {
    constexpr std::size_t around_data = 12; // A chunk's length, name and checksum.
    std::string_view name;
    for (bytes.remove_prefix(std::min(bytes.size(), std::size_t{8})); name != "IEND";) {
        const std::uint32_t length = big_endian(bytes, 0, 4);
        if (bytes.size() < around_data || length > bytes.size() - around_data) {
            throw PlatformError("it is cut off");
        }
        name = bytes.substr(4, 4);
        if (name == "CgBI") {
            throw MediaError({"it is in the variant of PNG that Xcode makes for iOS",
                              "Use the original, or save it again as an ordinary PNG."});
        }
        const auto* checked = static_cast<const Bytef*>(static_cast<const void*>(name.data()));
        if ((name == "IHDR" || name == "PLTE" || name == "IDAT") &&
            crc32(0, checked, length + 4) != big_endian(bytes, length + 8, 4)) {
            throw PlatformError("it is damaged");
        }
        bytes.remove_prefix(length + around_data);
    }
}

} // namespace

std::optional<ImageSize> claimed_image_size(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return bytes.find("IHDR") == 12
                   ? ImageSize{big_endian(bytes, 16, 4), big_endian(bytes, 20, 4)}
                   : ImageSize{};
    }
    if (bytes.starts_with("\xff\xd8")) {
        const std::size_t at = jpeg_frame(bytes).value_or(bytes.size());
        return ImageSize{big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2)};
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

void refuse_unportable_image(std::string_view bytes) {
    (bytes.starts_with("\x89PNG") ? refuse_unportable_png : refuse_unportable_jpeg)(bytes);
}

} // namespace flakfall::platform
