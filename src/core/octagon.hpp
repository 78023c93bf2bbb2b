#pragma once

#include "core/vec2.hpp"

#include <cstdlib>

namespace flakfall {

struct Pixel {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Pixel, Pixel) = default;
    friend constexpr Pixel operator-(Pixel a, Pixel b) { return {a.x - b.x, a.y - b.y}; }

    Vec2 point() const { return {static_cast<float>(x), static_cast<float>(y)}; }
};

/// The whole-pixel position, with fractions dropped as if y pointed up.
inline Pixel pixel_of(Vec2 point) {
    const Vec2 bounded = clamp(point, {-1e6F, -1e6F}, {1e6F, 1e6F});
    return {static_cast<int>(std::floor(bounded.x)), static_cast<int>(std::ceil(bounded.y))};
}

/// An approximate length without a square root. The points within one such length of a centre make
/// an octagon.
inline int octagon_length(Pixel offset) {
    const int across = std::abs(offset.x);
    const int along = std::abs(offset.y);
    return std::max(across, along) + 3 * std::min(across, along) / 8;
}

} // namespace flakfall
