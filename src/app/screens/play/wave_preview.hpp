#pragma once

#include "sim/world.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

namespace flakfall::app {

/// A band with the next wave's title, threats and twist. Empty if no wave follows.
ui::Widget wave_preview(const ui::UiContext& ui, const World& world);

} // namespace flakfall::app
