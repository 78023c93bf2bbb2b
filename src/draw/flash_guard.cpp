#include "draw/flash_guard.hpp"

#include "core/angle.hpp"
#include "core/overloaded.hpp"
#include "draw/viewport.hpp"

namespace flakfall {
namespace {

constexpr int grid_columns = 48;
constexpr int grid_rows = 27;
constexpr std::size_t grid_points = std::size_t{grid_columns} * grid_rows;
// A flash is a pair of swings of 0.1 in luminance, or of 20 in redness to or from a saturated red.
// The guard's picture is rough, so it allows less.
constexpr float least_swing = 0.09F;
constexpr float least_red_swing = 18;
constexpr float saturated_red = 0.78F;
constexpr float darkest =
    0.26F; // At this brightness, white's luminance is 0.055 and the purest red's redness 17.6.
constexpr double hold_seconds = 2;
constexpr double return_seconds = 1;

// WCAG's field of 10 degrees is a third of the picture each way, and a quarter of it may flash.
constexpr int view_columns = grid_columns / 3;
constexpr int view_rows = grid_rows / 3;
constexpr int most_flashing_points = view_columns * view_rows * 22 / 100;

// The restraint begins and is full at these shares of the limit.
constexpr float first_unease = 0.15F;
constexpr float full_unease = 0.4F;
constexpr float unease_gained_a_frame = 0.05F;
constexpr float unease_lost_a_frame = 0.003F;
constexpr FlashGuard::Restraint fullest_restraint{0.1F, 0.45F};

using GridFlags = std::array<bool, grid_points>;

/// The most points that flash within any one field of view.
int worst_view(const GridFlags& flashing) {
    // A summed-area table: each cell counts the flashing points above it and to its left.
    std::array<std::array<int, grid_columns + 1>, grid_rows + 1> sums{};
    int worst = 0;
    for (std::size_t row = 1; row <= grid_rows; ++row) {
        for (std::size_t column = 1; column <= grid_columns; ++column) {
            sums[row][column] = sums[row - 1][column] + sums[row][column - 1] -
                                sums[row - 1][column - 1] +
                                (flashing[(row - 1) * grid_columns + column - 1] ? 1 : 0);
            if (row >= view_rows && column >= view_columns) {
                const std::size_t top = row - view_rows;
                const std::size_t left = column - view_columns;
                worst = std::max(worst, sums[row][column] - sums[top][column] - sums[row][left] +
                                            sums[top][left]);
            }
        }
    }
    return worst;
}

/// Converts an sRGB channel to linear light: within 0.002 of the true curve, and far cheaper.
float to_linear(float value) {
    return value * (value * (value * 0.3053F + 0.6822F) + 0.0125F);
}

/// Red, green, blue and opacity, from 0 to 1.
using Shade = std::array<float, 4>;

Shade shade_of(Color color) {
    const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) * (1.0F / 255); };
    return {share(color.red), share(color.green), share(color.blue), share(color.alpha)};
}

/// Blends the four nearest pixels, so that a picture which barely moves barely changes.
Shade shade_within(const Thumbnail& thumbnail, Vec2 share, const Shade& tint) {
    constexpr float last = Thumbnail::side - 1.001F;
    const Vec2 place = clamp(share * Thumbnail::side - Vec2{0.5F, 0.5F}, {}, {last, last});
    const auto column = static_cast<int>(place.x);
    const auto row = static_cast<int>(place.y);
    const Vec2 onward = place - Vec2{static_cast<float>(column), static_cast<float>(row)};
    const Color* corner = thumbnail.pixels.data() + (row * Thumbnail::side + column);
    const std::array four{shade_of(corner[0]), shade_of(corner[1]),
                          shade_of(corner[Thumbnail::side]), shade_of(corner[Thumbnail::side + 1])};
    Shade shade{};
    for (std::size_t channel = 0; channel < shade.size(); ++channel) {
        shade[channel] =
            tint[channel] * mix(mix(four[0][channel], four[1][channel], onward.x),
                                mix(four[2][channel], four[3][channel], onward.x), onward.y);
    }
    return shade;
}

/// A frame's colours at the points of the grid. Text is left out.
class Sampler {
public:
    Sampler(Vec2 window, Color background, const Thumbnails& thumbnails)
        : cell_{window.x / grid_columns, window.y / grid_rows}, thumbnails_(thumbnails) {
        for (Light& light : lights_) {
            lay(light, shade_of(background), Blend::normal);
        }
    }

    void add(const DrawList& list, const Viewport& viewport, Rect clip,
             FlashGuard::Restraint restraint = {}) {
        viewport_ = &viewport;
        offset_ = list.offset;
        clip_ = clip;
        first_point_ = viewport.to_sheet(cell_ / 2) - offset_;
        spacing_ = viewport.to_sheet(cell_) - viewport.to_sheet({});
        for (const DrawItem& item : list.items) {
            std::visit(Overloaded{[&](const Picture& picture) { draw(restraint.on(picture)); },
                                  [&](const Stroke& line) { draw(restraint.on(line)); },
                                  [this](const auto& shape) { this->draw(shape); }},
                       item);
        }
    }

    using Light = std::array<float, 3>;

    const Light& at(std::size_t point) const { return lights_[point]; }

private:
    static void lay(Light& light, const Shade& shade, Blend blend) {
        const float opacity = shade.back();
        const float kept = blend == Blend::add ? 1 : 1 - opacity;
        for (std::size_t channel = 0; channel < light.size(); ++channel) {
            light[channel] = std::min(light[channel] * kept + shade[channel] * opacity, 1.0F);
        }
    }

    /// Lays `shade_at(point)` over each point within a box of the sheet.
    template <typename ShadeAt>
    void cover(Rect box, Blend blend, ShadeAt shade_at) {
        const Vec2 limit = clip_.corner + clip_.size;
        const Vec2 first = clamp(viewport_->to_pixels(box.corner + offset_), clip_.corner, limit);
        const Vec2 last =
            clamp(viewport_->to_pixels(box.corner + box.size + offset_), clip_.corner, limit);
        const auto index = [](float pixel, float cell, int count) {
            return std::min(static_cast<int>(std::max(0.0F, pixel / cell + 0.5F)), count);
        };
        const int left = index(first.x, cell_.x, grid_columns);
        const int right = index(last.x, cell_.x, grid_columns);
        const int bottom = index(last.y, cell_.y, grid_rows);
        for (int row = index(first.y, cell_.y, grid_rows); row < bottom; ++row) {
            for (int column = left; column < right; ++column) {
                const Vec2 point = first_point_ + Vec2{static_cast<float>(column) * spacing_.x,
                                                       static_cast<float>(row) * spacing_.y};
                if (const Shade shade = shade_at(point); shade.back() > 0) {
                    lay(lights_[static_cast<std::size_t>(row) * grid_columns +
                                static_cast<std::size_t>(column)],
                        shade, blend);
                }
            }
        }
    }

    void draw(const Picture& picture) {
        const Vec2 pivot{picture.pivot.x * picture.size.x, picture.pivot.y * picture.size.y};
        const float reach = length(pivot - picture.size / 2) + length(picture.size) / 2;
        const Rect box = picture.rotation == 0 ? Rect{picture.position - pivot, picture.size}
                                               : Rect{picture.position, {}}.grown(reach);
        const Thumbnail* thumbnail = nullptr;
        const Shade tint = shade_of(picture.tint);
        Vec2 up;
        cover(box, picture.blend, [&](Vec2 point) {
            if (thumbnail == nullptr) {
                thumbnail = thumbnails_(picture);
                up = picture.rotation == 0 ? Vec2{0, -1} : direction_of(picture.rotation);
            }
            const Vec2 from_pivot = point - picture.position;
            const Vec2 local = Vec2{dot(from_pivot, {-up.y, up.x}), -dot(from_pivot, up)} + pivot;
            if (thumbnail == nullptr || !Rect{{}, picture.size}.contains(local)) {
                return Shade{};
            }
            const float across = local.x / picture.size.x;
            return shade_within(*thumbnail,
                                {picture.mirrored ? 1 - across : across, local.y / picture.size.y},
                                tint);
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
            return within ? shade_of(mix(line.color, line.end_color, share)) : Shade{};
        });
    }

    void draw(const Ring& ring) {
        cover(Rect{ring.centre, {}}.grown(ring.radius), Blend::normal, [&](Vec2 point) {
            const float depth = ring.radius - distance(point, ring.centre);
            return depth >= 0 && depth < ring.width ? shade_of(ring.color) : Shade{};
        });
    }

    void draw(const Blob& blob) {
        const Shade shade = shade_of(blob.color);
        cover(Rect{blob.centre, {}}.grown(blob.radius), Blend::normal, [&](Vec2 point) {
            const Vec2 offset = point - blob.centre;
            return dot(offset, offset) < blob.radius * blob.radius ? shade : Shade{};
        });
    }

    void draw(const Panel& panel) {
        cover(panel.rect, Blend::normal, [&](Vec2 point) {
            return shade_of(
                mix(panel.color, panel.right_color,
                    (point.x - panel.rect.corner.x) / std::max(panel.rect.size.x, 1.0F)));
        });
    }

    void draw(const Veil& veil) {
        for (Light& light : lights_) {
            lay(light, shade_of(veil.color), Blend::normal);
        }
    }

    void draw(const Label& /*label*/) {}

    Vec2 cell_;
    const Thumbnails& thumbnails_;
    std::array<Light, grid_points> lights_{};
    const Viewport* viewport_ = nullptr;
    Vec2 offset_;
    Rect clip_;
    Vec2 first_point_; ///< The grid's top left point, in the draw list's units.
    Vec2 spacing_;
};

} // namespace

float luminance_of(float red, float green, float blue) {
    return 0.2126F * to_linear(red) + 0.7152F * to_linear(green) + 0.0722F * to_linear(blue);
}

Picture FlashGuard::Restraint::on(Picture picture) const {
    picture.tint = picture.tint.faded(picture.blend == Blend::add ? pictures : 1);
    return picture;
}

Stroke FlashGuard::Restraint::on(Stroke line) const {
    const float opacity = line.blend == Blend::add ? strokes : 1;
    line.color = line.color.faded(opacity);
    line.end_color = line.end_color.faded(opacity);
    return line;
}

FlashGuard::Restraint FlashGuard::restraint() const {
    return {mix(1, fullest_restraint.pictures, unease_),
            mix(1, fullest_restraint.strokes, unease_)};
}

bool FlashGuard::Swings::see(float value, float least, bool counts, double now) {
    const float onward = rising ? value - extreme : extreme - value;
    const bool turns = onward < -least;
    if (turns && (counts || extreme_counts)) {
        std::shift_left(times.begin(), times.end(), 1);
        times.back() = now;
    }
    if (turns || onward > 0) {
        rising = rising != turns;
        extreme = value;
        extreme_counts = counts;
    }
    // Seven swings in a second break the rule. Darkening would be the seventh after a rise.
    return now - times[rising ? 1 : 0] < 1;
}

float FlashGuard::brightness(const Frame& frame, Vec2 window, const Thumbnails& thumbnails) {
    window = {std::max(window.x, 1.0F), std::max(window.y, 1.0F)};
    Sampler sampler{window, frame.border, thumbnails};
    const Viewport field =
        Viewport::of_field(frame.field.size, frame.field_area, window, frame.field.stretch);
    sampler.add(frame.field, field, field.area(), restraint());
    sampler.add(frame.overlay, Viewport{overlay_size, window}, {{}, window});
    points_.resize(grid_points);
    GridFlags flashing{};
    for (std::size_t place = 0; place < grid_points; ++place) {
        const Sampler::Light& light = sampler.at(place);
        const float red = to_linear(light[0]);
        const float others = to_linear(light[1]) + to_linear(light[2]);
        Point& point = points_[place];
        const bool in_light = point.luminance.see(luminance_of(light[0], light[1], light[2]),
                                                  least_swing, true, frame.seconds);
        const bool in_red = point.redness.see(320 * std::max(red - others, 0.0F), least_red_swing,
                                              red > saturated_red * (red + others), frame.seconds);
        flashing[place] = in_light || in_red;
    }
    const int worst = worst_view(flashing);
    const float nearness = static_cast<float>(worst) / most_flashing_points;
    unease_ = std::clamp(clamp01((nearness - first_unease) / (full_unease - first_unease)),
                         unease_ - unease_lost_a_frame, unease_ + unease_gained_a_frame);
    if (worst > most_flashing_points) {
        dark_until_ = frame.seconds + hold_seconds;
    }
    return mix(darkest, 1,
               clamp01(static_cast<float>((frame.seconds - dark_until_) / return_seconds)));
}

} // namespace flakfall
