#pragma once

#include "draw/draw_list.hpp"
#include "platform/sdl.hpp"

namespace flakfall {

inline SDL_BlendMode to_sdl(Blend blend) {
    return blend == Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

/// Draws what needs no texture. Everything is in pixels.
class ShapePainter {
public:
    explicit ShapePainter(SDL_Renderer* renderer);

    void draw(const Stroke& stroke);
    void draw(const Ring& ring);
    void draw(const Panel& panel);

    /// One pixel wide, with hard edges.
    void draw_hairline(Vec2 from, Vec2 to, Color color);

private:
    /// Extends the ribbon that is being built to a cross-section at `centre`.
    void add_section(Vec2 centre, Vec2 across, float width, Color color);
    void draw_ribbon(Blend blend);

    SDL_Renderer* renderer_;
    /// The software renderer snaps triangles to whole pixels, and scans each one's bounding box.
    bool software_;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

} // namespace flakfall
