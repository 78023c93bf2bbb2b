#pragma once

#include "draw/draw_list.hpp"
#include "platform/sdl.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace flakfall::platform {

// Arithmetic on pixels of four bytes, two channels at a time, in whatever order a surface has them.

using Pixel = std::uint32_t;
/// A share in 256ths.
using Weight = std::uint32_t;

constexpr Weight full_weight = 256;
constexpr Pixel even_bytes = 0x00ff00ff;

constexpr Weight weight_of(float share) {
    return static_cast<Weight>(clamp01(share) * full_weight);
}

constexpr Weight weight_of_byte(std::uint32_t byte) {
    return byte + (byte >> 7);
}

constexpr Pixel scaled(Pixel pixel, Weight weight) {
    return ((pixel & even_bytes) * weight >> 8 & even_bytes) |
           ((pixel >> 8 & even_bytes) * weight & ~even_bytes);
}

constexpr Pixel between(Pixel from, Pixel to, Weight weight) {
    const auto mixed = [&](int shift) {
        return (from >> shift & even_bytes) * (full_weight - weight) +
               (to >> shift & even_bytes) * weight;
    };
    return (mixed(0) >> 8 & even_bytes) | (mixed(8) & ~even_bytes);
}

/// Adds each channel, up to its most.
constexpr Pixel added(Pixel one, Pixel other) {
    const auto sum = [&](int shift) {
        const Pixel both = (one >> shift & even_bytes) + (other >> shift & even_bytes);
        const Pixel carries = both & 0x01000100;
        return (both | (carries - (carries >> 8))) & even_bytes;
    };
    return sum(0) | sum(8) << 8;
}

inline Pixel* row_of(const SDL_Surface& surface, int y) {
    return static_cast<Pixel*>(surface.pixels) + std::ptrdiff_t{y} * (surface.pitch / 4);
}

/// A colour as an opaque pixel of some surface, and its opacity.
struct Pigment {
    Pigment(const SDL_Surface& surface, Color color)
        : pixel(SDL_MapRGB(surface.format, color.red, color.green, color.blue)),
          opacity(weight_of_byte(color.alpha)) {}

    Pigment toward(const Pigment& other, Weight weight) const {
        Pigment mixed = *this;
        mixed.pixel = between(pixel, other.pixel, weight);
        mixed.opacity = (opacity * (full_weight - weight) + other.opacity * weight) / full_weight;
        return mixed;
    }

    Pixel pixel;
    Weight opacity;
};

/// Lays ink over pixels, of each of which it covers the share `cover`.
inline void lay_over(std::span<Pixel> run, const Pigment& ink, Weight cover, Blend blend) {
    const Weight opacity = ink.opacity * cover / full_weight;
    const Pixel share = scaled(ink.pixel, opacity);
    if (opacity == 0) {
        return;
    }
    if (blend == Blend::add) {
        std::ranges::transform(run, run.begin(), [=](Pixel under) { return added(under, share); });
    } else if (opacity == full_weight) {
        std::ranges::fill(run, share);
    } else {
        std::ranges::transform(run, run.begin(), [=, over = ink.pixel](Pixel under) {
            return between(under, over, opacity);
        });
    }
}

} // namespace flakfall::platform
