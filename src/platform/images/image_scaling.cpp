#include "platform/images/image_scaling.hpp"

#include <array>

namespace flakfall::platform {
namespace {

/// Lossy formats and soft erasers leave pixels that are all but clear, in any colour.
constexpr int faintest_visible_alpha = 8;

/// How much of the source pixel `index` lies between `from` and `to`.
float overlap(int index, float from, float to) {
    return std::min(static_cast<float>(index + 1), to) - std::max(static_cast<float>(index), from);
}

SDL_Color average(const SDL_Surface& source, SDL_FRect area) {
    std::array<float, 3> light{};
    float weights = 0;
    float opacity = 0;
    for (int y = static_cast<int>(area.y); y < source.h && static_cast<float>(y) < area.y + area.h;
         ++y) {
        for (int x = static_cast<int>(area.x);
             x < source.w && static_cast<float>(x) < area.x + area.w; ++x) {
            const SDL_Color pixel = pixel_at(source, x, y);
            const float share =
                overlap(x, area.x, area.x + area.w) * overlap(y, area.y, area.y + area.h);
            const float weight = share * (static_cast<float>(pixel.a) + 0.01F);
            light[0] += weight * static_cast<float>(pixel.r);
            light[1] += weight * static_cast<float>(pixel.g);
            light[2] += weight * static_cast<float>(pixel.b);
            opacity += share * static_cast<float>(pixel.a);
            weights += weight;
        }
    }
    const auto byte = [](float value) {
        return static_cast<Uint8>(std::lround(std::min(value, 255.0F)));
    };
    return {byte(light[0] / weights), byte(light[1] / weights), byte(light[2] / weights),
            byte(opacity / (area.w * area.h))};
}

/// A pixel with its own alpha, and the alpha-weighted mean colour of the 3 x 3 pixels around it.
SDL_Color in_color_of_neighbours(const SDL_Surface& image, int x, int y) {
    std::array<int, 3> light{};
    int weight = 0;
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.h - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.w - 1); ++column) {
            const SDL_Color pixel = pixel_at(image, column, row);
            light = {light[0] + pixel.r * pixel.a, light[1] + pixel.g * pixel.a,
                     light[2] + pixel.b * pixel.a};
            weight += pixel.a;
        }
    }
    const auto mean = [&](int sum) { return static_cast<Uint8>((sum + weight / 2) / weight); };
    return {mean(light[0]), mean(light[1]), mean(light[2]), pixel_at(image, x, y).a};
}

} // namespace

Surface shrunk(const SDL_Surface& source, int width, int height) {
    Surface result = make_surface(width, height);
    const float across = static_cast<float>(source.w) / static_cast<float>(width);
    const float down = static_cast<float>(source.h) / static_cast<float>(height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            pixel_at(*result, x, y) = average(source, {static_cast<float>(x) * across,
                                                       static_cast<float>(y) * down, across, down});
        }
    }
    return result;
}

Surface with_clear_margin(const SDL_Surface& image) {
    Surface result = make_surface(image.w + 2, image.h + 2);
    for (int y = 0; y < image.h; ++y) {
        std::copy_n(&pixel_at(image, 0, y), image.w, &pixel_at(*result, 1, y + 1));
    }
    const int width = result->w;
    for (int y = 0; y < result->h; ++y) {
        const SDL_Color* const above = &pixel_at(*result, 0, std::max(y - 1, 0));
        const SDL_Color* const below = &pixel_at(*result, 0, std::min(y + 1, result->h - 1));
        SDL_Color* const row = &pixel_at(*result, 0, y);
        // The first and the last column are clear.
        for (int x = 0, before = 0, here = 0; x < width; ++x) {
            const int after = x + 1 < width ? above[x + 1].a | row[x + 1].a | below[x + 1].a : 0;
            if (row[x].a < faintest_visible_alpha && (before | here | after) != 0) {
                row[x] = in_color_of_neighbours(*result, x, y);
            }
            before = here;
            here = after;
        }
    }
    return result;
}

} // namespace flakfall::platform
