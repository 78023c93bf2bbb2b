#pragma once

#include "app/app_context.hpp"

namespace flakfall::app {

/// The pointer cannot leave the window, so a mouse alone needs a way to pause. That is a right
/// click where it does nothing else, and otherwise a button in the corner.
bool is_click_to_pause(const AppContext& app, const World& world,
                       const platform::WindowEvent& event);

void draw_pause_button(const AppContext& app, const World& world, DrawList& overlay);

} // namespace flakfall::app
