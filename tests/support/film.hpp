#pragma once

#include "content/content.hpp"
#include "platform/graphics/painter.hpp"

namespace flakfall {

/// Renders frames into memory with the real painter.
struct Film {
    Film(const Content& content, int width, int height)
        : canvas(platform::make_surface(width, height)) {
        painter.use(content.media);
    }

    void shoot(const Frame& frame) {
        painter.paint(frame, platform::TexturePolicy::wait);
        SDL_RenderFlush(renderer.get());
    }

    platform::Surface canvas;
    platform::Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
    platform::Painter painter{renderer.get(), canvas.get()};
};

} // namespace flakfall
