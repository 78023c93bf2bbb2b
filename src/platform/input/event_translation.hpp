#pragma once

#include "platform/sdl.hpp"
#include "platform/window/window_event.hpp"

#include <optional>

namespace flakfall::platform {

/// Converts an SDL event; nothing for one that the game ignores. `density` is drawn pixels per
/// window point.
std::optional<WindowEvent> translate(const SDL_Event& event, Vec2 density);

/// The middle of the window point at `x`, `y`, in drawn pixels.
Vec2 to_drawn_pixels(int x, int y, Vec2 density);

/// The event of a finger on a screen, if it is one. `window` is in drawn pixels.
std::optional<WindowEvent> translate_finger(const SDL_Event& event, Vec2 window);

} // namespace flakfall::platform
