#pragma once

#include "platform/sdl.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace flakfall {

using Linear = std::array<double, 3>;

inline Linear linear_of(SDL_Color pixel) {
    static const auto curve = [] {
        std::array<double, 256> values{};
        for (std::size_t level = 0; level < values.size(); ++level) {
            const double share = static_cast<double>(level) / 255;
            values[level] =
                share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        }
        return values;
    }();
    return {curve[pixel.r], curve[pixel.g], curve[pixel.b]};
}

inline double luminance(const Linear& light) {
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
}

/// Checks frames, 60 a second, against WCAG 2.3.1, pixel by pixel. Shares no code with the game's
/// own flash limiting.
class FlashAnalyser {
public:
    /// Takes the next frame. Returns the largest share of any 10-degree field (a third of the
    /// picture each way) that flashed more than three times in the last second. WCAG allows a
    /// quarter.
    double see(const SDL_Surface& frame) {
        const auto width = static_cast<std::size_t>(frame.w);
        const auto height = static_cast<std::size_t>(frame.h);
        pixels_.resize(width * height);
        ++frame_;
        // For each column, the number of flashing pixels in the last `height / 3` rows scanned.
        std::vector<int> columns(width);
        int worst = 0;
        for (std::size_t y = 0; y < height; ++y) {
            int in_field = 0;
            for (std::size_t x = 0; x < width; ++x) {
                const Linear light =
                    linear_of(platform::pixel_at(frame, static_cast<int>(x), static_cast<int>(y)));
                const bool is_red = light[0] >= 0.8 * (light[0] + light[1] + light[2]);
                Pixel& pixel = pixels_[y * width + x];
                pixel.general.see(luminance(light) / 0.1, true, frame_);
                pixel.red.see(std::max(light[0] - light[1] - light[2], 0.0) * 320 / 20, is_red,
                              frame_);
                columns[x] +=
                    flashes(pixel) -
                    (y >= height / 3 ? flashes(pixels_[(y - height / 3) * width + x]) : 0);
                in_field += columns[x] - (x >= width / 3 ? columns[x - width / 3] : 0);
                worst = std::max(worst, in_field);
            }
        }
        const std::size_t field = (width / 3) * (height / 3);
        return worst / static_cast<double>(field);
    }

private:
    /// Records when one pixel's level reverses direction by at least 1.
    struct Changes {
        double extreme = -1;
        bool extreme_qualifies = false;
        int direction = 0;
        /// The frames of the last seven reversals; seven are more than three flashes.
        std::array<int, 7> frames{};
        std::size_t oldest = 0;

        void see(double level, bool qualifies, int frame) {
            const bool goes_on = extreme < 0 || (level - extreme) * direction > 0;
            if (!goes_on && std::abs(level - extreme) < 1) {
                return;
            }
            if (!goes_on) {
                direction = level > extreme ? 1 : -1;
                if (qualifies || extreme_qualifies) {
                    frames[oldest] = frame;
                    oldest = (oldest + 1) % frames.size();
                }
            }
            extreme = level;
            extreme_qualifies = qualifies;
        }
    };

    struct Pixel {
        Changes general;
        Changes red;
    };

    int flashes(const Pixel& pixel) const {
        const int seventh_last = std::max(pixel.general.frames[pixel.general.oldest],
                                          pixel.red.frames[pixel.red.oldest]);
        return seventh_last > frame_ - second ? 1 : 0;
    }

    static constexpr int second = 60;
    std::vector<Pixel> pixels_;
    int frame_ = second;
};

} // namespace flakfall
