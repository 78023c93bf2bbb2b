#include "draw/flash_guard.hpp"

#include "core/angle.hpp"
#include "core/overloaded.hpp"
#include "draw/viewport.hpp"

namespace flakfall {
namespace {

constexpr int grid_columns = 32;
constexpr int grid_rows = 18;
constexpr std::size_t grid_points = std::size_t{grid_columns} * grid_rows;
// A flash is a pair of swings of 0.1 in luminance. The guard's picture is rough, so it allows less.
constexpr float least_swing = 0.085F;
constexpr float darkest = 0.3F; // White is then at 0.073.
constexpr double hold_seconds = 2;
constexpr double return_seconds = 1;

// Shares of the grid. A point that a spark passes swings too, so more of those are allowed.
constexpr float most_flashing_points = 0.25F;
constexpr float most_flashing_patches = 0.2F;

using Luminances = std::array<float, grid_points>;

float mean_around(const Luminances& luminances, int point) {
    float sum = 0;
    for (const int down : {-1, 0, 1}) {
        for (const int across : {-1, 0, 1}) {
            const int near =
                std::clamp(point / grid_columns + down, 0, grid_rows - 1) * grid_columns +
                std::clamp(point % grid_columns + across, 0, grid_columns - 1);
            sum += luminances[static_cast<std::size_t>(near)];
        }
    }
    return sum / 9;
}

/// Blends the four nearest pixels, so that a picture which barely moves barely changes.
Color color_within(const Thumbnail& thumbnail, Vec2 share) {
    constexpr float last = Thumbnail::side - 1.001F;
    const Vec2 place = clamp(share * Thumbnail::side - Vec2{0.5F, 0.5F}, {}, {last, last});
    const Color* corner = &thumbnail.pixels[static_cast<std::size_t>(place.y) * Thumbnail::side +
                                            static_cast<std::size_t>(place.x)];
    const float right = place.x - std::floor(place.x);
    return mix(mix(corner[0], corner[1], right),
               mix(corner[Thumbnail::side], corner[Thumbnail::side + 1], right),
               place.y - std::floor(place.y));
}

/// A frame's colours at the points of the grid. Text is left out.
class Sampler {
public:
    Sampler(Vec2 window, Color background, const Thumbnails& thumbnails)
        : cell_{window.x / grid_columns, window.y / grid_rows}, thumbnails_(thumbnails) {
        for (Light& light : lights_) {
            lay(light, background, Blend::normal);
        }
    }

    void add(const DrawList& list, const Viewport& viewport, Rect clip) {
        viewport_ = &viewport;
        offset_ = list.offset;
        clip_ = clip;
        for (const DrawItem& item : list.items) {
            std::visit([this](const auto& shape) { this->draw(shape); }, item);
        }
    }

    float luminance(std::size_t point) const {
        return luminance_of(lights_[point][0], lights_[point][1], lights_[point][2]);
    }

private:
    using Light = std::array<float, 3>;

    static void lay(Light& light, Color color, Blend blend) {
        const float opacity = static_cast<float>(color.alpha) / 255;
        const std::array channels{color.red, color.green, color.blue};
        for (std::size_t channel = 0; channel < light.size(); ++channel) {
            const float below =
                blend == Blend::add ? light[channel] : light[channel] * (1 - opacity);
            light[channel] =
                std::min(below + static_cast<float>(channels[channel]) / 255 * opacity, 1.0F);
        }
    }

    /// Lays `color_at(point)` over each point within a box of the sheet.
    template <typename ColorAt>
    void cover(Rect box, Blend blend, ColorAt color_at) {
        const Vec2 limit = clip_.corner + clip_.size;
        const Vec2 first = clamp(viewport_->to_pixels(box.corner + offset_), clip_.corner, limit);
        const Vec2 last =
            clamp(viewport_->to_pixels(box.corner + box.size + offset_), clip_.corner, limit);
        const auto index = [](float pixel, float cell, int count) {
            return std::min(static_cast<int>(std::max(0.0F, pixel / cell + 0.5F)), count);
        };
        for (int row = index(first.y, cell_.y, grid_rows); row < index(last.y, cell_.y, grid_rows);
             ++row) {
            for (int column = index(first.x, cell_.x, grid_columns);
                 column < index(last.x, cell_.x, grid_columns); ++column) {
                const Vec2 pixel{(static_cast<float>(column) + 0.5F) * cell_.x,
                                 (static_cast<float>(row) + 0.5F) * cell_.y};
                lay(lights_[static_cast<std::size_t>(row) * grid_columns +
                            static_cast<std::size_t>(column)],
                    color_at(viewport_->to_sheet(pixel) - offset_), blend);
            }
        }
    }

    void draw(const Picture& picture) {
        const Vec2 pivot{picture.pivot.x * picture.size.x, picture.pivot.y * picture.size.y};
        const float reach = length(pivot - picture.size / 2) + length(picture.size) / 2;
        const Rect box = picture.rotation == 0 ? Rect{picture.position - pivot, picture.size}
                                               : Rect{picture.position, {}}.grown(reach);
        const Thumbnail* thumbnail = nullptr;
        cover(box, picture.blend, [&](Vec2 point) {
            const Vec2 local = rotated(point - picture.position, -picture.rotation) + pivot;
            thumbnail = thumbnail != nullptr ? thumbnail : thumbnails_(picture);
            if (thumbnail == nullptr || !Rect{{}, picture.size}.contains(local)) {
                return Color{}.faded(0);
            }
            const float across = local.x / picture.size.x;
            const Color texel = color_within(
                *thumbnail, {picture.mirrored ? 1 - across : across, local.y / picture.size.y});
            const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
            const Color tint = picture.tint;
            return Color{times(texel.red, tint.red), times(texel.green, tint.green),
                         times(texel.blue, tint.blue), times(texel.alpha, tint.alpha)};
        });
    }

    void draw(const Stroke& line) {
        const Vec2 path = line.to - line.from;
        const Rect box = Rect::around(line.from + path / 2, {std::abs(path.x), std::abs(path.y)});
        cover(box.grown(std::max(line.width, line.end_width) / 2), line.blend, [&](Vec2 point) {
            const float share =
                clamp01(dot(point - line.from, path) / std::max(dot(path, path), 1.0F));
            const bool within = distance(point, line.from + path * share) <
                                mix(line.width, line.end_width, share) / 2;
            return within ? mix(line.color, line.end_color, share) : Color{}.faded(0);
        });
    }

    void draw(const Ring& ring) {
        cover(Rect{ring.centre, {}}.grown(ring.radius), Blend::normal, [&](Vec2 point) {
            const float depth = ring.radius - distance(point, ring.centre);
            return ring.color.faded(depth >= 0 && depth < ring.width ? 1 : 0);
        });
    }

    void draw(const Panel& panel) {
        cover(panel.rect, Blend::normal, [&](Vec2 point) {
            return mix(panel.color, panel.right_color,
                       (point.x - panel.rect.corner.x) / std::max(panel.rect.size.x, 1.0F));
        });
    }

    void draw(const Veil& veil) {
        for (Light& light : lights_) {
            lay(light, veil.color, Blend::normal);
        }
    }

    void draw(const Label& /*label*/) {}

    Vec2 cell_;
    const Thumbnails& thumbnails_;
    std::array<Light, grid_points> lights_{};
    const Viewport* viewport_ = nullptr;
    Vec2 offset_;
    Rect clip_;
};

} // namespace

float luminance_of(float red, float green, float blue) {
    // Within 0.002 of the sRGB curve, and far cheaper.
    const auto linear = [](float value) {
        return value * (value * (value * 0.3053F + 0.6822F) + 0.0125F);
    };
    return 0.2126F * linear(red) + 0.7152F * linear(green) + 0.0722F * linear(blue);
}

bool FlashGuard::Point::see(float luminance, double now) {
    const float onward = rising ? luminance - extreme : extreme - luminance;
    if (onward < -least_swing) {
        rising = !rising;
        std::shift_left(swings.begin(), swings.end(), 1);
        swings.back() = now;
    }
    extreme = onward > 0 || onward < -least_swing ? luminance : extreme;
    return now - swings.front() < 1;
}

float FlashGuard::brightness(const Frame& frame, Vec2 window, const Thumbnails& thumbnails) {
    window = {std::max(window.x, 1.0F), std::max(window.y, 1.0F)};
    Sampler sampler{window, frame.border, thumbnails};
    const Viewport field =
        Viewport::of_field(frame.field.size, frame.field_area, window, frame.field.stretch);
    sampler.add(frame.field, field, field.area());
    sampler.add(frame.overlay, Viewport{overlay_size, window}, {{}, window});
    points_.resize(grid_points);
    patches_.resize(grid_points);
    Luminances luminances{};
    for (std::size_t point = 0; point < grid_points; ++point) {
        luminances[point] = sampler.luminance(point);
    }
    float points = 0;
    float patches = 0;
    for (std::size_t point = 0; point < grid_points; ++point) {
        points += points_[point].see(luminances[point], frame.seconds) ? 1.0F / grid_points : 0;
        patches +=
            patches_[point].see(mean_around(luminances, static_cast<int>(point)), frame.seconds)
                ? 1.0F / grid_points
                : 0;
    }
    if (points > most_flashing_points || patches > most_flashing_patches) {
        dark_until_ = frame.seconds + hold_seconds;
    }
    return mix(darkest, 1,
               clamp01(static_cast<float>((frame.seconds - dark_until_) / return_seconds)));
}

} // namespace flakfall
