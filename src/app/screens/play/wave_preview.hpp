#pragma once

#include "sim/siege/wave_outline.hpp"
#include "sim/world.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

namespace flakfall::app {

/// The pictures and names of a wave's most notable threats.
ui::Widget named_threats(const ui::UiContext& ui, const World& world, const WaveOutline& outline,
                         std::size_t most);

/// A band with the next wave's title, threats and twist, or the two attacks' twist and titles.
/// Empty if no wave follows.
ui::Widget wave_preview(const ui::UiContext& ui, const World& world);

} // namespace flakfall::app
