#pragma once

#include "platform/images/svg/picture.hpp"
#include "platform/sdl.hpp"

#include <array>
#include <span>

// The pixels here have premultiplied alpha.

namespace flakfall::platform {

/// Every part of a pixel, alpha too, times `share` / 255.
inline SDL_Color scaled_pixel(SDL_Color pixel, int share) {
    const auto part = [&](int value) {
        return static_cast<Uint8>(((value * share + 128) * 257) >> 16);
    };
    return {part(pixel.r), part(pixel.g), part(pixel.b), part(pixel.a)};
}

inline void lay_over(SDL_Color& under, SDL_Color over) {
    const SDL_Color left = over.a == 255 ? SDL_Color{} : scaled_pixel(under, 255 - over.a);
    const auto sum = [](int one, int other) { return static_cast<Uint8>(one + other); };
    under = {sum(over.r, left.r), sum(over.g, left.g), sum(over.b, left.b), sum(over.a, left.a)};
}

/// Paints rows of a canvas with a colour or a gradient.
class SvgBrush {
public:
    /// `paint` must outlive the brush. `to_pixels` maps the picture's coordinates to the canvas.
    SvgBrush(const SvgPaint& paint, float opacity, const Affine& to_pixels);

    /// Paints one row. `y`, `x` and `coverage` are as in `CoveredRow`.
    void paint(const SDL_Surface& canvas, int y, int x, std::span<const int> coverage) const;

private:
    /// The gradient's colour at a point in the gradient's own coordinates.
    SDL_Color shade_at(Vec2 point) const;

    const SvgPaint& paint_;
    Affine from_pixels_;
    /// The colours along the gradient. A plain colour uses only the first.
    std::array<SDL_Color, 256> shades_{};
};

} // namespace flakfall::platform
