#pragma once

#include "core/vec2.hpp"

#include <optional>

namespace flakfall {

struct Circle {
    Vec2 centre;
    float radius = 0;
};

struct Rect {
    Vec2 corner; ///< The top left corner.
    Vec2 size;

    static constexpr Rect around(Vec2 centre, Vec2 size) { return {centre - size / 2, size}; }

    constexpr Vec2 centre() const { return corner + size / 2; }
    constexpr float right() const { return corner.x + size.x; }
    constexpr float bottom() const { return corner.y + size.y; }
    constexpr Rect grown(float margin) const {
        return around(centre(), size + Vec2{margin, margin} * 2);
    }
    constexpr bool overlaps(Rect other) const {
        return corner.x < other.right() && other.corner.x < right() && corner.y < other.bottom() &&
               other.corner.y < bottom();
    }

    constexpr bool contains(Vec2 point) const {
        return point.x >= corner.x && point.x < right() && point.y >= corner.y &&
               point.y < bottom();
    }
};

/// The share of the way, 0 to 1, at which a point moving from `from` to `to` first touches the
/// circle. The whole path is tested, so nothing is too fast to be caught.
inline std::optional<float> first_touch(Vec2 from, Vec2 to, Circle circle) {
    const Vec2 offset = circle.centre - from;
    const float reach_squared = circle.radius * circle.radius;
    if (dot(offset, offset) <= reach_squared) {
        return 0.0F;
    }
    const Vec2 path = to - from;
    const float path_squared = dot(path, path);
    // The second test is a quick one for circles that are well out of the path's reach.
    if (path_squared <= 0 || dot(offset, offset) > 2.1F * (reach_squared + path_squared)) {
        return std::nullopt;
    }
    const float nearest = dot(offset, path) / path_squared;
    const Vec2 miss = offset - path * nearest;
    if (nearest < 0 || dot(miss, miss) > reach_squared) {
        return std::nullopt;
    }
    const float entry = nearest - std::sqrt((reach_squared - dot(miss, miss)) / path_squared);
    return entry <= 1 ? std::optional{std::max(entry, 0.0F)} : std::nullopt;
}

} // namespace flakfall
