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

/// The pixels of all of a GIF's frames, and their number, without decoding them.
std::pair<std::uint64_t, int> claimed_gif_load(std::string_view bytes);

} // namespace flakfall
