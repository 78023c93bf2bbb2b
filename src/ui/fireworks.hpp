#pragma once

#include "draw/look.hpp"

namespace flakfall::ui {

// The fireworks are the same every time, so their only state is their age in seconds.

constexpr float fireworks_seconds = 14;

void draw_fireworks(DrawList& list, const Look& look, float age);

/// How many rockets have burst after `age` seconds.
int fireworks_burst(float age);

} // namespace flakfall::ui
