#pragma once

#include "sim/world.hpp"
#include "storage/settings/settings.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// Whether the event is a click that pauses: a right click if that is otherwise unused, or else a
/// click on the corner button. A mouse needs this, as the pointer cannot leave the window.
bool is_click_to_pause(const ui::UiContext& ui, const storage::Settings& settings,
                       const World& world, const platform::WindowEvent& event);

void draw_pause_button(const ui::UiContext& ui, const storage::Settings& settings,
                       const World& world, DrawList& overlay);

} // namespace flakfall::app
