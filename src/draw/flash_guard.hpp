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
/// As more points flash, the field's added light is turned down, which is all that a crowded game
/// needs. If too many flash even so, the picture is darkened until no swing can count as a flash,
/// and restored once they have stopped.
class FlashGuard {
public:
    /// The factors for the opacity of the field's pictures and strokes that add light.
    struct Restraint {
        float pictures = 1;
        float strokes = 1;

        Picture on(Picture picture) const;
        Stroke on(Stroke line) const;
    };

    /// What the next frame must be drawn with, as `brightness` will take it to be.
    Restraint restraint() const;

    /// The factor by which to multiply the frame's colours; 1 unless the picture is flashing.
    float brightness(const Frame& frame, Vec2 window, const Thumbnails& thumbnails);

private:
    /// Tracks the rises and falls of luminance or redness at one grid point.
    struct Swings {
        float extreme = 0; ///< The highest or lowest value since the last swing.
        bool extreme_counts = false;
        bool rising = true;
        /// When the last seven swings happened, in seconds, the oldest first.
        std::array<double, 7> times{-1, -1, -1, -1, -1, -1, -1};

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
    float unease_ = 0; ///< From 0 to 1. It rises as the limit comes near, and falls slowly.
};

/// Relative luminance as WCAG defines it, from channels between 0 and 1.
float luminance_of(float red, float green, float blue);

} // namespace flakfall
