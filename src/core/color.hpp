#pragma once

#include "core/vec2.hpp"

#include <cstdint>

namespace flakfall {

/// The default is opaque white, which as a tint changes nothing.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Color, Color) = default;

    /// This colour with its opacity multiplied by `share`.
    constexpr Color faded(float share) const {
        return {red, green, blue,
                static_cast<std::uint8_t>(static_cast<float>(alpha) * clamp01(share))};
    }
};

inline Color mix(Color from, Color to, float share) {
    const auto channel = [&](float a, float b) {
        return static_cast<std::uint8_t>(whole(mix(a, b, clamp01(share))));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

/// Multiplies two colours, channel by channel.
constexpr Color tinted(Color color, Color tint) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {times(color.red, tint.red), times(color.green, tint.green),
            times(color.blue, tint.blue), times(color.alpha, tint.alpha)};
}

} // namespace flakfall
