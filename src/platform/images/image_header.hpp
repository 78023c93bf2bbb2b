#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace flakfall::platform {

struct ImageSize {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

/// The size that a PNG, JPEG, GIF or WebP file claims, without decoding it. Nothing for anything
/// else.
std::optional<ImageSize> claimed_image_size(std::string_view bytes);

/// How the stored pixels must be read for a picture to stand upright.
struct Orientation {
    bool from_right = false;
    bool from_bottom = false;
    bool transposed = false; ///< The stored rows become columns.

    friend bool operator==(Orientation, Orientation) = default;
};

/// The orientation in a JPEG's EXIF data, which cameras write in place of turning the pixels.
Orientation claimed_orientation(std::string_view bytes);

bool is_animated_png(std::string_view bytes);

/// SDL_image reads PNG and JPEG with other libraries on Linux than in the ports. Throws a
/// `PlatformError` for a file that only some of them would take.
void refuse_unportable_image(std::string_view bytes);

} // namespace flakfall::platform
