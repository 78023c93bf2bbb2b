#pragma once

#include "platform/sdl.hpp"

#include <string_view>

namespace flakfall {

/// Whether it is SDL's own software renderer.
inline bool is_software(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

/// The same, or OpenGL without a graphics card.
inline bool draws_on_processor(SDL_Renderer* renderer) {
    constexpr unsigned gl_renderer = 0x1f01;
    const auto get_string =
        SDL_GL_GetCurrentContext() != nullptr
            ? reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"))
            : nullptr;
    if (const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr) {
        return std::string_view{name}.starts_with("llvmpipe") ||
               std::string_view{name}.starts_with("softpipe");
    }
    return is_software(renderer);
}

} // namespace flakfall
