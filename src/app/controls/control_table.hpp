#pragma once

#include "sim/world.hpp"
#include "storage/settings/settings.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

namespace flakfall::app {

/// A panel with every control of a game on one device; with two players, a column for each.
ui::Widget control_table(const ui::UiContext& ui, const storage::Settings& settings,
                         const World& world, platform::InputDevice device);

} // namespace flakfall::app
