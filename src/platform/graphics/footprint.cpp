#include "platform/graphics/footprint.hpp"

#include "core/angle.hpp"
#include "core/hash.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace flakfall::platform {

namespace {

constexpr float soft_edge = 3; // Pixels, for rounding and smoothing.

std::uint64_t hash_part(float number) {
    return std::bit_cast<std::uint32_t>(number);
}
std::uint64_t hash_part(Vec2 point) {
    return hash_part(point.x) << 32 | hash_part(point.y);
}
std::uint64_t hash_part(Color color) {
    return std::bit_cast<std::uint32_t>(color);
}
std::uint64_t hash_part(Name name) {
    return name.id();
}
template <typename Whole>
std::uint64_t hash_part(Whole whole) {
    return static_cast<std::uint64_t>(whole);
}

template <typename... Parts>
std::uint64_t hash_parts(Parts... parts) {
    std::uint64_t hash = 0;
    const auto stir_in = [&](std::uint64_t part) {
        hash = (std::rotl(hash, 29) ^ part) * 0x9e3779b97f4a7c15;
    };
    (stir_in(hash_part(parts)), ...);
    return hash;
}

} // namespace

std::uint64_t hash_of(const Silhouette& shape) {
    std::uint64_t hash = hash_parts(shape.repeats);
    for (const Vec2 corner : shape.corners) {
        hash = hash_parts(hash, corner);
    }
    return hash;
}

Footprint footprint_of(const Picture& picture, std::size_t frame) {
    const Vec2 size = picture.size;
    const Vec2 to_middle{size.x * (0.5F - picture.pivot.x), size.y * (0.5F - picture.pivot.y)};
    const Vec2 up = rotated({0, -1}, picture.rotation);
    const Vec2 span{std::abs(size.x * up.y) + std::abs(size.y * up.x),
                    std::abs(size.x * up.x) + std::abs(size.y * up.y)};
    return {Rect::around(picture.position + rotated(to_middle, picture.rotation), span)
                .grown(soft_edge + size.x / 32),
            hash_parts(picture.image, frame, picture.position, size, picture.pivot,
                       picture.rotation, picture.tint, picture.blend, picture.mirrored,
                       picture.detail, picture.part.corner, picture.part.size, picture.hard_edges)};
}

Footprint footprint_of(const Stroke& line) {
    const Vec2 path = line.to - line.from;
    return {Rect::around(line.from + path / 2, {std::abs(path.x), std::abs(path.y)})
                .grown(std::max(line.width, line.end_width) / 2 + soft_edge),
            hash_parts(line.from, line.to, line.width, line.color, line.end_width, line.end_color,
                       line.blend)};
}

Footprint footprint_of(const Ring& ring) {
    return {Rect{ring.centre, {}}.grown(ring.radius + soft_edge),
            hash_parts(ring.centre, ring.radius, ring.width, ring.color, ring.degrees)};
}

Footprint footprint_of(const Blob& blob) {
    return {Rect{blob.centre, {}}.grown(blob.radius * blob.shape.reach() + soft_edge),
            hash_parts(blob.centre, blob.radius, blob.color, blob.rotation, hash_of(blob.shape))};
}

Footprint footprint_of(const Panel& panel) {
    return {panel.rect.grown(soft_edge),
            hash_parts(panel.rect.corner, panel.rect.size, panel.color, panel.right_color)};
}

Footprint footprint_of(const Label& label, float width) {
    const float shift = label.align == Align::left ? 0.5F : label.align == Align::right ? -0.5F : 0;
    const TextStyle& style = label.style;
    return {Rect::around(label.position + Vec2{shift * width, 0}, {width, 0})
                .grown(style.size + soft_edge),
            hash_parts(Hash{}.add_text(label.text).value(), label.position, style.size, style.bold,
                       style.tracking, label.color, label.align)};
}

} // namespace flakfall::platform
