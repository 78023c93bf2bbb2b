#include "platform/images/svg/brush.hpp"

namespace flakfall::platform {
namespace {

SDL_Color shade_between(const SvgPaint::Stop& from, const SvgPaint::Stop& to, float share,
                        float opacity) {
    const float alpha = mix(from.opacity, to.opacity, share) * opacity;
    const auto part = [&](float one, float other) {
        return static_cast<Uint8>(whole(mix(one, other, share) * alpha));
    };
    return {part(from.color.red, to.color.red), part(from.color.green, to.color.green),
            part(from.color.blue, to.color.blue), part(255, 255)};
}

} // namespace

SvgBrush::SvgBrush(const SvgPaint& paint, float opacity, const Affine& to_pixels)
    : paint_(paint), from_pixels_((to_pixels * paint.system).inverse()) {
    const std::vector<SvgPaint::Stop>& stops = paint.stops;
    const std::size_t count = paint.kind == SvgPaint::Kind::color ? 1 : shades_.size();
    std::size_t passed = 0;
    for (std::size_t shade = 0; shade < count; ++shade) {
        const float offset = static_cast<float>(shade) / static_cast<float>(shades_.size() - 1);
        while (passed < stops.size() && stops[passed].offset <= offset) {
            ++passed;
        }
        const SvgPaint::Stop& from = stops[passed > 0 ? passed - 1 : 0];
        const SvgPaint::Stop& to = stops[std::min(passed, stops.size() - 1)];
        const float share = &from == &to ? 0 : (offset - from.offset) / (to.offset - from.offset);
        shades_[shade] = shade_between(from, to, share, opacity);
    }
}

SDL_Color SvgBrush::shade_at(Vec2 point) const {
    float offset = point.x;
    if (paint_.kind == SvgPaint::Kind::radial) {
        // The share of the way from the focus to the circle.
        const Vec2 ray = point - paint_.focus;
        const float along = dot(ray, paint_.focus);
        const float room = 1 - dot(paint_.focus, paint_.focus);
        offset = (along + std::sqrt(along * along + room * dot(ray, ray))) / room;
    }
    if (paint_.spread == SvgPaint::Spread::repeat) {
        offset -= std::floor(offset);
    } else if (paint_.spread == SvgPaint::Spread::reflect) {
        offset = std::abs(offset - 2 * std::round(offset / 2));
    }
    // In this order, `min` gives 1 for an offset that is not a number.
    const float within = std::max(0.0F, std::min(1.0F, offset));
    return shades_[static_cast<std::size_t>(static_cast<int>(within * 255.99F))];
}

void SvgBrush::paint(const SDL_Surface& canvas, int y, int x, std::span<const int> coverage) const {
    const auto paint_with = [&](auto color_at) {
        SDL_Color* const row = &pixel_at(canvas, 0, y);
        for (const int share : coverage) {
            if (share > 0) {
                const SDL_Color color = color_at(static_cast<float>(x) + 0.5F);
                lay_over(row[x], share < 255 ? scaled_pixel(color, share) : color);
            }
            ++x;
        }
    };
    if (paint_.kind == SvgPaint::Kind::color) {
        paint_with([color = shades_[0]](float) { return color; });
    } else {
        const Vec2 start = from_pixels_(Vec2{0, static_cast<float>(y) + 0.5F});
        paint_with([&](float column) { return shade_at(start + from_pixels_.x_axis * column); });
    }
}

} // namespace flakfall::platform
