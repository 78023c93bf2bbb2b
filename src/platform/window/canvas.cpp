#include "platform/window/canvas.hpp"

#include "draw/viewport.hpp"
#include "platform/graphics/renderer_kind.hpp"
#include "platform/os/host.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

namespace flakfall::platform {
namespace {

/// Whether Linux has a device for a graphics card. Asking OpenGL instead would first load its
/// whole compiler.
bool has_graphics_device() {
    return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"},
                               [](const char* path) {
                                   std::error_code error;
                                   return std::filesystem::exists(path, error);
                               });
}

Vec2 starting_size(const WindowOptions& options) {
    if (options.width > 0) {
        return {static_cast<float>(options.width), static_cast<float>(options.height)};
    }
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) {
        return overlay_size;
    }
    const Vec2 usable = Vec2{static_cast<float>(room.w), static_cast<float>(room.h)} * 0.9F;
    return overlay_size * std::min(Viewport{overlay_size, usable}.scale(), 1.0F);
}

Canvas open_canvas(const WindowOptions& options, bool in_software) {
    if (in_software) {
        // Otherwise SDL shows what it has drawn through OpenGL.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    const Vec2 size = starting_size(options);
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    Canvas canvas;
    canvas.window.reset(SDL_CreateWindow("Flakfall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                         static_cast<int>(size.x), static_cast<int>(size.y),
                                         flags));
    if (!canvas.window) {
        fail_with_sdl_error("the window cannot be opened");
    }
    const Uint32 wanted = in_software                     ? Uint32{SDL_RENDERER_SOFTWARE}
                          : host_abilities().paces_frames ? Uint32{SDL_RENDERER_PRESENTVSYNC}
                                                          : 0;
    canvas.renderer.reset(SDL_CreateRenderer(canvas.window.get(), -1, wanted));
    if (!canvas.renderer) {
        canvas.renderer.reset(SDL_CreateRenderer(canvas.window.get(), -1, 0));
    }
    if (!canvas.renderer) {
        fail_with_sdl_error("the window cannot be drawn in");
    }
    return canvas;
}

} // namespace

Canvas open_best_canvas(const WindowOptions& options) {
    const bool may_choose = SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr &&
                            std::string_view{SDL_GetCurrentVideoDriver()} == "x11";
    Canvas canvas = open_canvas(options, may_choose && !has_graphics_device());
    if (SDL_Renderer* renderer = canvas.renderer.get();
        may_choose && !is_software(renderer) && is_cpu_renderer(renderer)) {
        canvas.renderer.reset();
        canvas.window.reset();
        canvas = open_canvas(options, true);
    }
    // SDL may make the window anew for its renderer. A window that was already shown would lose the
    // focus by that, which pauses a game that starts at once.
    SDL_ShowWindow(canvas.window.get());
    return canvas;
}

} // namespace flakfall::platform
