#pragma once

#include "core/vec2.hpp"

// Angles are degrees: 0 is up, and they grow clockwise. These functions use arithmetic alone,
// because libm's results differ between builds and would break replays.

namespace flakfall {

/// Wraps an angle into the range from 0 up to, but not including, 360.
float wrap_degrees(float degrees);

/// The shorter turn from one angle to another, -180 to 180.
float turn_between(float from, float to);

/// The angle at which a vector points; 0 for the zero vector.
float heading_of(Vec2 vector);

/// The vector of length 1 that points at an angle.
Vec2 direction_of(float degrees);

Vec2 rotated(Vec2 vector, float degrees);

} // namespace flakfall
