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

/// Keeps a quarter of the window from flashing more than three times a second, whatever is drawn.
/// It works out each frame's colour at a grid of points. When too many swing too often, it darkens
/// the picture until no swing can count as a flash, and brings it back once they have stopped.
class FlashGuard {
public:
    /// What the frame's colours are to be multiplied by.
    float brightness(const Frame& frame, Vec2 window, const Thumbnails& thumbnails);

private:
    struct Point {
        float extreme = 0; ///< Its brightest or darkest since it last swung.
        bool rising = true;
        std::array<double, 6> swings{-1, -1, -1, -1, -1, -1}; ///< When, the oldest first.

        /// Says whether it is flashing.
        bool see(float luminance, double now);
    };

    std::vector<Point> points_;
    std::vector<Point>
        patches_; ///< Each point with its neighbours, in which sparks and shake cancel out.
    double dark_until_ = -1;
};

/// Relative luminance as WCAG defines it, from channels between 0 and 1.
float luminance_of(float red, float green, float blue);

} // namespace flakfall
