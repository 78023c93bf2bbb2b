#include "platform/image_file.hpp"

#include "platform/files.hpp"
#include "platform/image_header.hpp"
#include "platform/media_stream.hpp"
#include "platform/svg/simplify.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace flakfall {
namespace {

constexpr std::uint32_t most_pixels_a_side = 8192;
constexpr std::uintmax_t most_image_mebibytes = 256;

constexpr std::uint64_t most_gif_megapixels = 64;
constexpr float usual_delay = 0.1F;

/// Left to itself, SDL_image loads each decoder on first use, which is not safe on two threads.
struct Decoders {
    Decoders() { IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP); }
    Decoders(const Decoders&) = delete;
    Decoders& operator=(const Decoders&) = delete;
    ~Decoders() { IMG_Quit(); }
};

Surface as_rgba(SDL_Surface* decoded) {
    const Surface owner{decoded};
    Surface result{owner ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : nullptr};
    if (!result) {
        fail_with_sdl_error("it is damaged or cut off");
    }
    return result;
}

/// SDL_image gives a grey PNG with a transparent colour as pairs of grey and opacity, and calls
/// them 16-bit colours.
Surface from_grey_pairs(const SDL_Surface& pairs) {
    Surface result = make_surface(pairs.w, pairs.h);
    for (int y = 0; y < pairs.h; ++y) {
        const Uint8* pair =
            static_cast<const Uint8*>(pairs.pixels) + std::ptrdiff_t{y} * pairs.pitch;
        for (int x = 0; x < pairs.w; ++x, pair += 2) {
            pixel_at(*result, x, y) = {pair[0], pair[0], pair[0], pair[1]};
        }
    }
    return result;
}

Surface upright(Surface stored, Orientation turn) {
    if (turn == Orientation{}) {
        return stored;
    }
    Surface result = make_surface(turn.transposed ? stored->h : stored->w,
                                  turn.transposed ? stored->w : stored->h);
    for (int y = 0; y < stored->h; ++y) {
        for (int x = 0; x < stored->w; ++x) {
            const int across = turn.from_right ? stored->w - 1 - x : x;
            const int down = turn.from_bottom ? stored->h - 1 - y : y;
            (turn.transposed ? pixel_at(*result, down, across) : pixel_at(*result, across, down)) =
                pixel_at(*stored, x, y);
        }
    }
    return result;
}

SimpleSvg read_svg(std::string_view bytes) {
    if (bytes.find("<svg") == std::string_view::npos) {
        throw PlatformError(bytes.empty() ? "it is empty"
                                          : "it is not a PNG, JPEG, WebP, GIF or SVG image");
    }
    if (bytes.find("</svg") == std::string_view::npos) {
        throw PlatformError("it ends before its closing </svg>");
    }
    return simplify_svg(bytes);
}

Surface draw_svg(std::string_view text, int width, int height) {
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

void refuse_large_gif(std::string_view bytes) {
    const auto [pixels, frames] = claimed_gif_load(bytes);
    if (frames > Animation::most_frames || pixels > most_gif_megapixels * 1'000'000) {
        throw PlatformError(fmt::format(
            "it has {} frames and {} million pixels in all, and the limits are {} and {}", frames,
            pixels / 1'000'000, Animation::most_frames, most_gif_megapixels));
    }
    if (bytes.rfind(std::string_view{"\0;", 2}) == std::string_view::npos) {
        throw PlatformError("it is cut off");
    }
}

Surface decode(std::string_view bytes, int width, int height) {
    const std::optional<ImageSize> size = claimed_image_size(bytes);
    if (!size) {
        return draw_svg(read_svg(bytes).text, width, height);
    }
    if (std::max(size->width, size->height) > most_pixels_a_side) {
        throw PlatformError(fmt::format("it is {} x {} pixels, and the limit is {} a side",
                                        size->width, size->height, most_pixels_a_side));
    }
    if (bytes.starts_with("\xff\xd8") && bytes.rfind("\xff\xd9") == std::string_view::npos) {
        throw PlatformError("it is cut off"); // The decoder would fill in the rest with grey.
    }
    if (bytes.starts_with("GIF8")) {
        refuse_large_gif(bytes);
    }
    Surface decoded{IMG_Load_RW(stream_of(bytes).get(), 0)};
    if (decoded && bytes.starts_with("\x89PNG") && decoded->format->BytesPerPixel == 2) {
        return from_grey_pairs(*decoded);
    }
    return upright(as_rgba(decoded.release()), claimed_orientation(bytes));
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

Surface no_larger_than(Surface image, int width, int height) {
    if (image->w <= width + 1 && image->h <= height + 1) {
        return image;
    }
    return shrunk(*image, std::min(image->w, width), std::min(image->h, height));
}

Surface cell_of(const SDL_Surface& sheet, int column, int row, int columns, int rows) {
    Surface cell = make_surface(std::max(sheet.w / columns, 1), std::max(sheet.h / rows, 1));
    for (int y = 0; y < cell->h; ++y) {
        for (int x = 0; x < cell->w; ++x) {
            pixel_at(*cell, x, y) =
                pixel_at(sheet, sheet.w * column / columns + x, sheet.h * row / rows + y);
        }
    }
    return cell;
}

ImageFrames load_gif(std::string_view bytes, int width, int height) {
    refuse_large_gif(bytes);
    const Owned<IMG_Animation, IMG_FreeAnimation> gif{
        IMG_LoadGIFAnimation_RW(stream_of(bytes).get())};
    if (!gif || gif->count < 1) {
        fail_with_sdl_error("it is damaged or cut off");
    }
    ImageFrames frames;
    for (int frame = 0; frame < gif->count; ++frame) {
        frames.surfaces.push_back(
            no_larger_than(as_rgba(std::exchange(gif->frames[frame], nullptr)), width, height));
        frames.delays.push_back(static_cast<float>(gif->delays[frame]) / 1000);
    }
    return frames;
}

} // namespace

void start_image_decoders() {
    static const Decoders decoders;
}

std::string read_image_file(const MediaFile& file) {
    std::optional<std::string> bytes =
        file.unzipped ? *file.unzipped : read_file(file.path, most_image_mebibytes);
    if (!bytes) {
        throw PlatformError("it is gone");
    }
    return std::move(*bytes);
}

std::vector<Flaw> try_image(std::string_view bytes) {
    constexpr int trial_size = 16;
    start_image_decoders();
    if (!claimed_image_size(bytes)) {
        SimpleSvg simple = read_svg(bytes);
        // All that can fail is its size, which only depends on its shapes if it states none.
        const Surface blank{
            IMG_LoadSizedSVG_RW(stream_of(simple.blank).get(), trial_size, trial_size)};
        if (!blank || std::min(blank->w, blank->h) < 1) {
            draw_svg(simple.text, trial_size, trial_size);
        }
        return std::move(simple.omissions);
    }
    load_frames(bytes, trial_size, trial_size, {});
    if (is_animated_png(bytes)) {
        return {{"only the first frame of an animated PNG is drawn",
                 "Save it as a GIF, or as a sheet of frames."}};
    }
    return {};
}

Surface load_image(std::string_view bytes, int width, int height) {
    start_image_decoders();
    return no_larger_than(decode(bytes, width, height), width, height);
}

ImageFrames load_frames(std::string_view bytes, int width, int height, const Animation& layout) {
    start_image_decoders();
    if (layout.frames == 1 && bytes.starts_with("GIF8")) {
        return load_gif(bytes, width, height);
    }
    const int columns = layout.columns > 0 ? layout.columns : layout.frames;
    const int rows = (layout.frames + columns - 1) / columns;
    ImageFrames frames{{},
                       std::vector<float>(static_cast<std::size_t>(layout.frames), usual_delay)};
    if (layout.frames == 1) {
        frames.surfaces.push_back(load_image(bytes, width, height));
        return frames;
    }
    constexpr int largest = most_pixels_a_side;
    const Surface sheet =
        decode(bytes, std::min(width * columns, largest), std::min(height * rows, largest));
    for (int frame = 0; frame < layout.frames; ++frame) {
        frames.surfaces.push_back(no_larger_than(
            cell_of(*sheet, frame % columns, frame / columns, columns, rows), width, height));
    }
    return frames;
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
