#pragma once

#include <span>

namespace flakfall {

enum class Playing { loop, once, life };

/// Which frame of an image to show. The frames are the cells of a sheet, or a GIF's or WebP's.
struct Animation {
    static constexpr int most_frames = 256;

    int frames = 1;  ///< Of a sheet.
    int columns = 0; ///< 0 is one row.
    float rate = 0;  ///< Frames a second; 0 is the file's own.
    Playing plays = Playing::loop;
    float time = 0; ///< Seconds since it began, or for `life` the share that is over.

    /// From 0. `delays` has each frame's own seconds, and so their number.
    std::size_t frame_among(std::span<const float> delays) const;
};

} // namespace flakfall
