#pragma once

#include "draw/draw_list.hpp"

#include <array>
#include <functional>

namespace flakfall {

/// An image at 8 x 8 pixels, row by row.
struct Thumbnail {
    static constexpr int side = 8;
    std::array<Color, std::size_t{side} * side> pixels{};
};

using Thumbnails = std::function<const Thumbnail*(const Picture&)>;

/// Enforces WCAG 2.3.1, the limit on flashes, by sampling each frame's colour at a grid of points.
/// When too many points flash, the picture is darkened until no swing can count as a flash, and
/// restored once they have stopped.
class FlashGuard {
public:
    /// The factor by which to multiply the frame's colours; 1 unless the picture is flashing.
    float brightness(const Frame& frame, Vec2 window, const Thumbnails& thumbnails);

private:
    /// Tracks the rises and falls of luminance or redness at one grid point.
    struct Swings {
        float extreme = 0; ///< The highest or lowest value since the last swing.
        bool extreme_counts = false;
        bool rising = true;
        std::array<double, 6> times{-1, -1, -1,
                                    /// When the last six swings happened, in seconds, the oldest
                                    /// first.
                                    -1, -1, -1};

        /// Takes a sample, and returns whether the point is flashing. A swing is a reversal of more
        /// than `least`, and is counted if `counts` held at either of its ends.
        bool see(float value, float least, bool counts, double now);
    };

    struct Point {
        Swings luminance;
        Swings redness;
    };

    std::vector<Point> points_;
    double dark_until_ = -1;
};

/// Relative luminance as WCAG defines it, from channels between 0 and 1.
float luminance_of(float red, float green, float blue);

} // namespace flakfall
