#pragma once

#include "platform/sdl.hpp"
#include "platform/window/window.hpp"

namespace flakfall::platform {

/// A window, and the renderer that draws in it.
struct Canvas {
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Renderer renderer;
};

/// Opens and shows a window. Without a graphics card, OpenGL takes several times the work of SDL's
/// software renderer, so that is chosen unless the player names a renderer. Only on X11 can SDL
/// show it without OpenGL.
Canvas open_best_canvas(const WindowOptions& options);

} // namespace flakfall::platform
