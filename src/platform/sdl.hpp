#pragma once

#include "core/vec2.hpp"
#include "platform/error.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>

// SDL helpers for `platform`'s own sources. The headers that other layers include keep SDL out of
// sight.

namespace flakfall::platform {

template <auto Release>
struct Releaser {
    template <typename Handle>
    void operator()(Handle* handle) const {
        Release(handle);
    }
};

template <typename Handle, auto Release>
using Owned = std::unique_ptr<Handle, Releaser<Release>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;
using Renderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

[[noreturn]] inline void fail_with_sdl_error(const std::string& what) {
    throw PlatformError(what + ": " + SDL_GetError());
}

/// Makes a transparent surface with bytes in the order red, green, blue, alpha.
inline Surface make_surface(int width, int height) {
    Surface surface{SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32)};
    if (!surface) {
        fail_with_sdl_error("there is no memory for an image");
    }
    return surface;
}

/// Takes over what SDL_image has decoded, and gives it in the format of `make_surface`. Throws for
/// null.
inline Surface as_rgba(SDL_Surface* decoded) {
    Surface result{decoded};
    if (result && (result->format->format != SDL_PIXELFORMAT_RGBA32 ||
                   SDL_HasColorKey(decoded) == SDL_TRUE)) {
        result.reset(SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0));
    }
    if (!result) {
        fail_with_sdl_error("it is damaged or cut off");
    }
    return result;
}

inline SDL_Color& pixel_at(const SDL_Surface& surface, int x, int y) {
    return static_cast<SDL_Color*>(surface.pixels)[y * (surface.pitch / 4) + x];
}

} // namespace flakfall::platform
