#pragma once

#include "app/modding/live_content.hpp"
#include "app/shell.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace flakfall {

/// Runs frames until the last screen is closed: events, reloads, update, sound, picture.
void run_game_loop(Window& window, Speaker& speaker, LiveContent& live, Shell& shell);

} // namespace flakfall
