#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace flakfall {

struct ImageSize {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

/// The size that a PNG, JPEG or WebP file claims, without decoding it. Nothing for anything else.
std::optional<ImageSize> claimed_image_size(std::string_view bytes);

/// How the stored pixels must be read for a picture to stand upright.
struct Orientation {
    bool from_right = false;
    bool from_bottom = false;
    bool transposed = false; ///< Its rows are to be columns.

    friend bool operator==(Orientation, Orientation) = default;
};

/// By a JPEG's EXIF data, which cameras write in place of turning the pixels.
Orientation claimed_orientation(std::string_view bytes);

bool is_animated_png(std::string_view bytes);

/// The pixels of all of a GIF's frames, and their number, without decoding them.
std::pair<std::uint64_t, int> claimed_gif_load(std::string_view bytes);

} // namespace flakfall
