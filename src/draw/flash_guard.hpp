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

/// Keeps whatever is drawn to the rule on flashes of WCAG 2.3.1.
/// It works out each frame's colour at a grid of points. When too many swing too often, it darkens
/// the picture until no swing can count as a flash, and brings it back once they have stopped.
class FlashGuard {
public:
    /// What the frame's colours are to be multiplied by.
    float brightness(const Frame& frame, Vec2 window, const Thumbnails& thumbnails);

private:
    /// The ups and downs of one measure at one point.
    struct Swings {
        float extreme = 0; ///< Its highest or lowest since it last swung.
        bool extreme_counts = false;
        bool rising = true;
        std::array<double, 6> times{-1, -1, -1,
                                    -1, -1, -1}; ///< Of the last swings, the oldest first.

        /// Says whether it is flashing. A swing is counted if either of its ends `counts`.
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
