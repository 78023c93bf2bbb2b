#pragma once

#include "app/shell.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace flakfall {

/// Runs frames until the last screen is closed: events, update, sound, picture.
void run_game_loop(Window& window, Speaker& speaker, Shell& shell);

} // namespace flakfall
