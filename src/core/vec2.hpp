#pragma once

#include <algorithm>
#include <cmath>

namespace flakfall {

/// A point or a direction: x to the right, y down.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, float by) { return {a.x / by, a.y / by}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline float length(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

inline float distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// The unit vector in the direction of `vector`; zero for the zero vector.
inline Vec2 normalized(Vec2 vector) {
    const float size = length(vector);
    return size > 0 ? vector / size : Vec2{};
}

constexpr float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float share) {
    return from + (to - from) * share;
}

constexpr float clamp01(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

/// Rises from 0 to 1 as `share` does, but fast at first.
constexpr float eased_out(float share) {
    const float left = 1 - clamp01(share);
    return 1 - left * left * left;
}

/// Rounds to the nearest integer, clamped to a million either way. Avoids `lround`, which would
/// call into the C library thousands of times a frame.
constexpr int whole(float value) {
    const auto halves = static_cast<int>(2 * std::min(1e6F, std::max(-1e6F, value)));
    return (halves + (halves < 0 ? -1 : 1)) / 2;
}

constexpr Vec2 clamp(Vec2 point, Vec2 least, Vec2 most) {
    return {std::clamp(point.x, least.x, most.x), std::clamp(point.y, least.y, most.y)};
}

/// `from` moved toward `to` by `step`, and exactly `to` once that is within reach.
inline Vec2 move_toward(Vec2 from, Vec2 to, float step) {
    const float gap = distance(from, to);
    return gap <= step ? to : from + (to - from) * (step / gap);
}

} // namespace flakfall
