#include "platform/images/image_frames.hpp"
#include "platform/images/image_limits.hpp"
#include "platform/media/byte_order.hpp"

#include <bit>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// GIFs are decoded here because SDL_image misplaces their frames, and overruns its memory on
// damaged ones.

namespace flakfall::platform {
namespace {

/// What becomes of a frame's area before the next frame is drawn.
enum class Disposal { keep, clear, restore };

struct GifFrame {
    SDL_Rect area{};
    std::string_view palette{}; ///< Red, green and blue for each index.
    int index_bits = 0;
    std::string packed_pixels{};
    bool is_interlaced = false;
    std::optional<Uint8> clear_index{};
    Disposal disposal = Disposal::keep;
    int milliseconds = 0;
};

class GifReader {
public:
    explicit GifReader(std::string_view bytes) : rest_(bytes) {}

    /// Reads the canvas size and the frames. The canvas grows to hold the first frame, as in a
    /// browser.
    std::pair<ImageSize, std::vector<GifFrame>> read() {
        take(6);
        int width = take_word();
        int height = take_word();
        const int flags = take_byte();
        take(2);
        const std::string_view palette = take_palette(flags);
        std::vector<GifFrame> frames;
        for (GifFrame next{.palette = palette}; !rest_.empty() && rest_.front() != ';';) {
            if (const int introducer = take_byte(); introducer == '!') {
                read_extension(next);
            } else if (introducer == ',') {
                read_image(next);
                frames.push_back(std::exchange(next, {.palette = palette}));
            }
        }
        if (frames.empty()) {
            throw PlatformError("it is cut off");
        }
        width = std::max(width, frames[0].area.x + frames[0].area.w);
        height = std::max(height, frames[0].area.y + frames[0].area.h);
        return {{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)}, frames};
    }

private:
    std::string_view take(int count) {
        const auto bytes = static_cast<std::size_t>(count);
        if (bytes > rest_.size()) {
            throw PlatformError("it is cut off");
        }
        return std::exchange(rest_, rest_.substr(bytes)).substr(0, bytes);
    }

    Uint8 take_byte() { return static_cast<Uint8>(take(1).front()); }

    int take_word() {
        const int low = take_byte();
        return low | take_byte() << 8;
    }

    std::string_view take_palette(int flags) {
        return take((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
    }

    std::string take_blocks() {
        std::string joined;
        for (int length = take_byte(); length > 0; length = take_byte()) {
            joined += take(length);
        }
        return joined;
    }

    void read_extension(GifFrame& next) {
        constexpr int graphic_control = 0xf9;
        if (take_byte() == graphic_control) {
            GifReader block{take(take_byte())};
            const int flags = block.take_byte();
            const int disposal = flags >> 2 & 7;
            next.disposal = disposal == 2   ? Disposal::clear
                            : disposal == 3 ? Disposal::restore
                                            : Disposal::keep;
            next.milliseconds = 10 * block.take_word();
            next.clear_index = (flags & 1) != 0 ? std::optional{block.take_byte()} : std::nullopt;
        }
        take_blocks();
    }

    void read_image(GifFrame& frame) {
        frame.area = {take_word(), take_word(), take_word(), take_word()};
        const int flags = take_byte();
        frame.is_interlaced = (flags & 0x40) != 0;
        if (const std::string_view own = take_palette(flags); !own.empty()) {
            frame.palette = own;
        }
        frame.index_bits = take_byte();
        frame.packed_pixels = take_blocks();
    }

    std::string_view rest_;
};

/// The palette index of each of a frame's pixels, in the order in which they are stored. They are
/// packed by LZW: each code is an index, or a run of indices that came before.
std::vector<Uint8> unpack_indices(const GifFrame& frame) {
    constexpr std::size_t most_codes = 4096;
    if (frame.index_bits < 1 || frame.index_bits > 8) {
        throw PlatformError("it is damaged");
    }
    const std::size_t restart = std::size_t{1} << frame.index_bits;
    const std::size_t first_run = restart + 2; // The code `restart + 1` ends the frame.
    const auto count =
        static_cast<std::size_t>(frame.area.w) * static_cast<std::size_t>(frame.area.h);
    std::vector<Uint8> indices;
    // Where the output of each code since the restart began. Run n is code n's output plus the next
    // index.
    std::vector<std::size_t> starts;
    for (std::size_t bit = 0; indices.size() < count;) {
        const std::size_t highest = std::min(restart + 1 + starts.size(), most_codes - 1);
        const auto bits = static_cast<std::size_t>(std::bit_width(highest));
        const std::size_t code =
            little_endian(frame.packed_pixels, bit / 8, 3) >> bit % 8 & ((1U << bits) - 1);
        bit += bits;
        if (code == restart + 1 || bit > 8 * frame.packed_pixels.size()) {
            break; // Keep the pixels decoded so far, as browsers do.
        }
        if (code > highest) {
            throw PlatformError("it is damaged");
        }
        if (starts.size() < most_codes) {
            starts.push_back(indices.size());
        }
        if (code == restart) {
            starts.clear();
        } else if (code < restart) {
            indices.push_back(static_cast<Uint8>(code));
        } else {
            for (std::size_t at = starts[code - first_run]; at <= starts[code - first_run + 1];
                 ++at) {
                indices.push_back(Uint8{indices[at]});
            }
        }
    }
    return indices;
}

/// The rows of a frame in the order in which they are stored.
std::vector<int> stored_rows(const GifFrame& frame) {
    using Passes = std::vector<std::pair<int, int>>;
    std::vector<int> rows;
    for (const auto& [first, step] :
         frame.is_interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int row = first; row < frame.area.h; row += step) {
            rows.push_back(row);
        }
    }
    return rows;
}

void draw_gif_frame(const GifFrame& frame, const SDL_Surface& canvas) {
    const std::vector<Uint8> indices = unpack_indices(frame);
    std::size_t stored = 0;
    for (const int row : stored_rows(frame)) {
        const int y = frame.area.y + row;
        for (int x = frame.area.x; x < frame.area.x + frame.area.w && stored < indices.size();
             ++x) {
            const Uint8 index = indices[stored++];
            const auto part = [&](std::size_t place) {
                place += std::size_t{3} * index;
                return static_cast<Uint8>(place < frame.palette.size() ? frame.palette[place] : 0);
            };
            if (index != frame.clear_index && x < canvas.w && y < canvas.h) {
                pixel_at(canvas, x, y) = {part(0), part(1), part(2), SDL_ALPHA_OPAQUE};
            }
        }
    }
}

} // namespace

void decode_gif(std::string_view bytes, const FrameTaker& take) {
    const auto [size, frames] = GifReader{bytes}.read();
    ImageSize largest = size;
    for (const GifFrame& frame : frames) {
        largest = {std::max(largest.width, static_cast<std::uint32_t>(frame.area.w)),
                   std::max(largest.height, static_cast<std::uint32_t>(frame.area.h))};
    }
    refuse_large_image(largest, frames.size());
    Surface canvas = make_surface(std::max(static_cast<int>(size.width), 1),
                                  std::max(static_cast<int>(size.height), 1));
    for (const GifFrame& frame : frames) {
        Surface shown = as_rgba(SDL_DuplicateSurface(canvas.get()));
        draw_gif_frame(frame, *shown);
        if (frame.disposal == Disposal::keep) {
            canvas = as_rgba(SDL_DuplicateSurface(shown.get()));
        } else if (frame.disposal == Disposal::clear) {
            SDL_FillRect(canvas.get(), &frame.area, 0);
        }
        if (!take(std::move(shown), frame.milliseconds)) {
            return;
        }
    }
}

} // namespace flakfall::platform
