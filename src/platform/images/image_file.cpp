#include "platform/images/image_file.hpp"

#include "platform/files/files.hpp"
#include "platform/images/image_frames.hpp"
#include "platform/images/image_header.hpp"
#include "platform/images/image_limits.hpp"
#include "platform/images/image_scaling.hpp"
#include "platform/images/svg/draw_svg.hpp"
#include "platform/images/svg/read_svg.hpp"
#include "platform/media/media_stream.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <utility>

namespace flakfall::platform {
namespace {

constexpr std::uintmax_t most_image_mebibytes = 256;
constexpr float usual_delay = 0.1F;
/// Browsers give `usual_delay` to a frame whose delay is at most this, and files rely on that.
constexpr int ignored_milliseconds = 10;

/// Left to itself, SDL_image loads each decoder on first use, which is not safe on two threads.
struct Decoders {
    Decoders() { IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG); }
    Decoders(const Decoders&) = delete;
    Decoders& operator=(const Decoders&) = delete;
    ~Decoders() { IMG_Quit(); }
};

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

/// With libjpeg, SDL_image gives a CMYK JPEG as it is stored: four bytes, each 255 for no ink.
Surface from_inks(const SDL_Surface& inks) {
    Surface result = make_surface(inks.w, inks.h);
    for (int y = 0; y < inks.h; ++y) {
        for (int x = 0; x < inks.w; ++x) {
            const auto [cyan, magenta, yellow, black] = pixel_at(inks, x, y);
            const auto light = [left = black](int ink) {
                return static_cast<Uint8>(ink * left / 255);
            };
            pixel_at(*result, x, y) = {light(cyan), light(magenta), light(yellow),
                                       SDL_ALPHA_OPAQUE};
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

/// An SVG keeps its proportions, so one that is to be stretched is drawn larger.
Surface draw_svg_for(const SvgPicture& picture, int width, int height) {
    const Vec2 size = picture.view.size();
    const Vec2 wanted{static_cast<float>(width), static_cast<float>(height)};
    const float scale = std::min(wanted.x / size.x, wanted.y / size.y);
    const float stretch =
        std::max(wanted.x / (size.x * scale + 2), wanted.y / (size.y * scale + 2));
    const int larger = std::min(static_cast<int>(stretch) + 1, 3);
    const bool has_room = std::max(width, height) * larger <= int{most_pixels_a_side};
    return draw_svg(picture, scale * static_cast<float>(has_room ? larger : 1));
}

/// Whether the bytes are a GIF or a WebP.
bool may_be_animated(std::string_view bytes) {
    return bytes.starts_with("GIF8") || (bytes.starts_with("RIFF") && claimed_image_size(bytes));
}

void decode_frames(std::string_view bytes, const FrameTaker& take) {
    refuse_large_image(claimed_image_size(bytes).value_or(ImageSize{}));
    (bytes.starts_with("GIF8") ? decode_gif : decode_webp)(bytes, take);
}

/// Decodes an image, or the first frame of an animation.
Surface decode(std::string_view bytes, int width, int height) {
    Surface decoded;
    if (may_be_animated(bytes)) {
        decode_frames(bytes, [&](Surface first, int) {
            decoded = std::move(first);
            return false;
        });
        return decoded;
    }
    const std::optional<ImageSize> size = claimed_image_size(bytes);
    if (!size) {
        return draw_svg_for(read_svg(bytes), width, height);
    }
    refuse_large_image(*size);
    refuse_unportable_image(bytes);
    decoded.reset(IMG_Load_RW(stream_of(bytes).get(), 0));
    const bool is_png = bytes.starts_with("\x89PNG");
    if (decoded && decoded->format->BytesPerPixel == (is_png ? 2 : 4)) {
        decoded = is_png ? from_grey_pairs(*decoded) : from_inks(*decoded);
    }
    return upright(as_rgba(decoded.release()), claimed_orientation(bytes));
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

ImageFrames load_animation(std::string_view bytes, int width, int height) {
    ImageFrames frames;
    decode_frames(bytes, [&](Surface frame, int milliseconds) {
        frames.surfaces.push_back(no_larger_than(std::move(frame), width, height));
        frames.delays.push_back(milliseconds > ignored_milliseconds
                                    ? static_cast<float>(milliseconds) / 1000
                                    : usual_delay);
        return true;
    });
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
        return read_svg(bytes).omissions;
    }
    load_frames(bytes, trial_size, trial_size, {});
    if (is_animated_png(bytes)) {
        return {{"only the first frame of an animated PNG is drawn",
                 "Save it as a GIF or a WebP, or as a sheet of frames."}};
    }
    return {};
}

Surface load_image(std::string_view bytes, int width, int height) {
    start_image_decoders();
    return no_larger_than(decode(bytes, width, height), width, height);
}

ImageFrames load_frames(std::string_view bytes, int width, int height, const Animation& layout) {
    start_image_decoders();
    if (layout.frames == 1 && may_be_animated(bytes)) {
        return load_animation(bytes, width, height);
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

} // namespace flakfall::platform
