#pragma once

#include "draw/look.hpp"

namespace flakfall::ui {

// A display is the same every time, so it needs no state but its age in seconds.

constexpr float fireworks_seconds = 14;

void draw_fireworks(DrawList& list, const Look& look, float age);

/// How many rockets have burst by then.
int fireworks_burst(float age);

} // namespace flakfall::ui
