#pragma once

#include <span>

namespace flakfall {

enum class Playing { loop, once, life };

/// Which frame of an image to show. The frames are the cells of a sheet, or a GIF's or WebP's.
struct Animation {
    static constexpr int most_frames = 256;

    int frames = 1;  ///< The number of cells in a sprite sheet.
    int columns = 0; ///< Cells in a row of the sheet; 0 puts them all in one row.
    float rate = 0;  ///< Frames a second; 0 uses the delays in the image file.
    Playing plays = Playing::loop;
    /// Seconds since the animation began or, with `Playing::life`, the share of it that is over.
    float time = 0;

    /// The index of the frame to show. `delays` has one duration in seconds for each frame.
    std::size_t frame_among(std::span<const float> delays) const;
};

} // namespace flakfall
