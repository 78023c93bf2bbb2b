#pragma once

#include "core/animation.hpp"
#include "platform/images/image_header.hpp"
#include "platform/media/media_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::platform {

constexpr std::uint32_t most_pixels_a_side = 8192;

/// Throws a `MediaError` for a picture or an animation that is past a limit.
inline void refuse_large_image(ImageSize size, std::size_t frames = 1) {
    constexpr std::uint64_t most_megapixels = 64;
    if (std::max(size.width, size.height) > most_pixels_a_side) {
        throw MediaError({fmt::format("it is {} x {} pixels, and the limit is {} a side",
                                      size.width, size.height, most_pixels_a_side),
                          "Scale it down."});
    }
    const std::uint64_t pixels = std::uint64_t{size.width} * size.height * frames;
    if (frames > Animation::most_frames || (frames > 1 && pixels > most_megapixels * 1'000'000)) {
        throw MediaError(
            {fmt::format(
                 "it has {} frames and {} million pixels in all, and the limits are {} and {}",
                 frames, pixels / 1'000'000, Animation::most_frames, most_megapixels),
             "Scale it down, or leave out some frames."});
    }
}

} // namespace flakfall::platform
