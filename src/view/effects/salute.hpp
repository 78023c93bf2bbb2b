#pragma once

#include "view/draw_context.hpp"

#include <span>

namespace flakfall::view {

// A salute is volleys from every turret that burst in the sky, and do no harm. It is the same every
// time, so its only state is its age in seconds.

/// The seconds from a volley's first shot to its first burst.
constexpr float salute_climb_seconds = 0.45F;
constexpr float seconds_between_volleys = 1.1F;

/// Draws `volleys` volleys on the field. The bursts take the `fires` in turn.
void draw_salute(const DrawContext& field, std::span<const Name> fires, int volleys, float age);

} // namespace flakfall::view
