#pragma once

#include "platform/images/image_file.hpp"

#include <fmt/format.h>

namespace flakfall {

/// A pixel's red, green, blue and alpha as four digits from 0 to 4, or "clear" if transparent.
inline std::string quarters_at(const platform::Surface& image, int x, int y) {
    const SDL_Color pixel = platform::pixel_at(*image, x, y);
    const auto quarters = [](int part) { return (part + 32) / 64; };
    return pixel.a == 0 ? "clear"
                        : fmt::format("{}{}{}{}", quarters(pixel.r), quarters(pixel.g),
                                      quarters(pixel.b), quarters(pixel.a));
}

inline std::string svg_with(std::string_view body) {
    return fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='80' height='40' viewBox='0 "
                       "0 80 40'>{}</svg>",
                       body);
}

/// `quarters_at` the left edge, middle and right edge of an 80 x 40 SVG, or else its first warning.
inline std::string across_svg(std::string_view body) {
    const std::string text = svg_with(body);
    const std::vector<Flaw> omissions = platform::try_image(text);
    const platform::Surface image = platform::load_image(text, 80, 40);
    return !omissions.empty() ? omissions.front().what
                              : fmt::format("{} {} {}", quarters_at(image, 1, 20),
                                            quarters_at(image, 40, 20), quarters_at(image, 78, 20));
}

} // namespace flakfall
