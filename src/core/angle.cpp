#include "core/angle.hpp"

#include <cstdint>
#include <numbers>

namespace flakfall {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;

/// The sine of 0 to 90 degrees, by the Taylor series.
float sine(double degrees) {
    const double x = degrees * radians_a_degree;
    double sum = 1;
    for (int power = 15; power > 1; power -= 2) {
        sum = 1 - sum * x * x / (power * (power - 1));
    }
    return static_cast<float>(x * sum);
}

/// The arctangent in degrees of a ratio from 0 to 1. Halving the angle twice makes the series
/// short.
double arctangent(double ratio) {
    double x = ratio / (1 + std::sqrt(1 + ratio * ratio));
    x = x / (1 + std::sqrt(1 + x * x));
    double sum = 0;
    for (int power = 11; power > 0; power -= 2) {
        sum = 1.0 / power - x * x * sum;
    }
    return 4 * x * sum / radians_a_degree;
}

} // namespace

float wrap_degrees(float degrees) {
    const auto whole_turns = static_cast<std::int64_t>(degrees / 360);
    float rest = degrees - static_cast<float>(whole_turns) * 360;
    if (rest < 0) {
        rest += 360;
    }
    return rest < 360 ? rest : 0;
}

float turn_between(float from, float to) {
    return wrap_degrees(to - from + 180) - 180;
}

float heading_of(Vec2 vector) {
    if (vector == Vec2{}) {
        return 0;
    }
    const double across = vector.x < 0 ? -vector.x : vector.x;
    const double along = vector.y < 0 ? -vector.y : vector.y;
    double angle = across <= along ? arctangent(across / along) : 90 - arctangent(along / across);
    if (vector.y > 0) {
        angle = 180 - angle;
    }
    return wrap_degrees(static_cast<float>(vector.x < 0 ? 360 - angle : angle));
}

Vec2 direction_of(float degrees) {
    const double angle = wrap_degrees(degrees);
    const int quadrant = static_cast<int>(angle / 90);
    const float near = sine(angle - 90 * quadrant);
    const float far = sine(90 * (quadrant + 1) - angle);
    switch (quadrant) {
    case 0: return {near, -far};
    case 1: return {far, near};
    case 2: return {-near, far};
    default: return {-far, -near};
    }
}

Vec2 rotated(Vec2 vector, float degrees) {
    if (degrees == 0) {
        return vector;
    }
    const Vec2 up = direction_of(degrees);
    return Vec2{-up.y, up.x} * vector.x - up * vector.y;
}

} // namespace flakfall
