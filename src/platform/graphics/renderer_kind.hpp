#pragma once

#include "platform/sdl.hpp"

#include <string_view>

namespace flakfall::platform {

inline bool has_flag(SDL_Renderer* renderer, Uint32 flag) {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & flag) != 0;
}

inline bool has_vsync(SDL_Renderer* renderer) {
    return has_flag(renderer, SDL_RENDERER_PRESENTVSYNC);
}

/// Whether the renderer is SDL's own software one.
inline bool is_software(SDL_Renderer* renderer) {
    return has_flag(renderer, SDL_RENDERER_SOFTWARE);
}

/// Whether the renderer is SDL's software one, or OpenGL without a graphics card.
inline bool is_cpu_renderer(SDL_Renderer* renderer) {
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

/// Waits until a renderer that draws on the processor has drawn all that it was given.
inline void finish_drawing(SDL_Renderer* renderer) {
    SDL_RenderFlush(renderer);
    if (!is_software(renderer)) {
        reinterpret_cast<void (*)()>(SDL_GL_GetProcAddress("glFinish"))();
    }
}

} // namespace flakfall::platform
