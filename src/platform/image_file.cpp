#include "platform/image_file.hpp"

#include "platform/files.hpp"
#include "platform/image_header.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace flakfall {
namespace {

constexpr std::uint32_t most_pixels_a_side = 8192;
constexpr std::uintmax_t most_image_mebibytes = 256;

using Stream = Owned<SDL_RWops, SDL_RWclose>;

/// Left to itself, SDL_image loads each decoder on first use, which is not safe on two threads.
struct Decoders {
    Decoders() { IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP); }
    Decoders(const Decoders&) = delete;
    Decoders& operator=(const Decoders&) = delete;
    ~Decoders() { IMG_Quit(); }
};

Stream stream_of(std::string_view bytes) {
    return Stream{SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))};
}

Surface as_rgba(SDL_Surface* decoded) {
    const Surface owner{decoded};
    Surface result{owner ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : nullptr};
    if (!result) {
        fail_with_sdl_error("it is damaged or cut off");
    }
    return result;
}

Surface draw_svg(std::string_view text, int width, int height) {
    if (text.find("</svg") == std::string_view::npos) {
        throw PlatformError("it ends before its closing </svg>");
    }
    Surface fitted = as_rgba(IMG_LoadSizedSVG_RW(stream_of(text).get(), width, height));
    if (fitted->w < 1 || fitted->h < 1) {
        throw PlatformError("its <svg> has no width and height");
    }
    // SDL keeps the drawing's proportions, so one that is to be stretched is drawn larger.
    const int larger = std::min(std::max(width / (fitted->w + 2), height / (fitted->h + 2)) + 1, 3);
    const bool is_sharp = larger == 1 || std::max(width, height) * larger > int{most_pixels_a_side};
    return is_sharp ? std::move(fitted)
                    : as_rgba(IMG_LoadSizedSVG_RW(stream_of(text).get(), width * larger,
                                                  height * larger));
}

Surface decode(std::string_view bytes, int width, int height) {
    const std::optional<ImageSize> size = claimed_image_size(bytes);
    if (!size) {
        if (bytes.find("<svg") == std::string_view::npos) {
            throw PlatformError(bytes.empty() ? "it is empty"
                                              : "it is not a PNG, JPEG, WebP or SVG image");
        }
        return draw_svg(bytes, width, height);
    }
    if (std::max(size->width, size->height) > most_pixels_a_side) {
        throw PlatformError(fmt::format("it is {} x {} pixels, and the limit is {} a side",
                                        size->width, size->height, most_pixels_a_side));
    }
    if (bytes.starts_with("\xff\xd8") && bytes.rfind("\xff\xd9") == std::string_view::npos) {
        throw PlatformError("it is cut off"); // The decoder would fill in the rest with grey.
    }
    return as_rgba(IMG_Load_RW(stream_of(bytes).get(), 0));
}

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

} // namespace

void start_image_decoders() {
    static const Decoders decoders;
}

std::string read_image_file(const std::filesystem::path& path) {
    std::optional<std::string> bytes = read_file(path, most_image_mebibytes);
    if (!bytes) {
        throw PlatformError("it is gone");
    }
    return std::move(*bytes);
}

Surface load_image(std::string_view bytes, int width, int height) {
    start_image_decoders();
    Surface image = decode(bytes, width, height);
    if (image->w <= width + 1 && image->h <= height + 1) {
        return image;
    }
    return shrunk(*image, std::min(image->w, width), std::min(image->h, height));
}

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

} // namespace flakfall
