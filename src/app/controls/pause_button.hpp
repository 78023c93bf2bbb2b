#pragma once

#include "app/app_context.hpp"

namespace flakfall::app {

/// Whether the event is a click that pauses: a right click if that is otherwise unused, or else a
/// click on the corner button. A mouse needs this, as the pointer cannot leave the window.
bool is_click_to_pause(const AppContext& app, const World& world,
                       const platform::WindowEvent& event);

void draw_pause_button(const AppContext& app, const World& world, DrawList& overlay);

} // namespace flakfall::app
