#pragma once

#include "content/content.hpp"
#include "platform/graphics/painter.hpp"

namespace flakfall {

/// Real frames, drawn into memory.
struct Film {
    Film(const Content& content, int width, int height) : canvas(make_surface(width, height)) {
        painter.use(content.media);
    }

    void shoot(const Frame& frame) {
        painter.paint(frame, TexturePolicy::wait);
        SDL_RenderFlush(renderer.get());
    }

    Surface canvas;
    Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
    Painter painter{renderer.get()};
};

} // namespace flakfall
