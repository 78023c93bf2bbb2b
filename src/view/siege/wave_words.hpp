#pragma once

#include "sim/siege/wave_outline.hpp"
#include "view/draw_context.hpp"

#include <string>

namespace flakfall::view {

/// The wave's own title, or else its boss's or its theme's.
std::string title_of(const World& world, const WaveOutline& outline, const text::Translator& say);

/// Such as "Tailwind: Fewer threats, falling faster." Empty if the wave has no twist.
std::string twist_of(const WaveOutline& outline, const text::Translator& say);

} // namespace flakfall::view
