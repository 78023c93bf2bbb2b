#pragma once

#include "draw/draw_list.hpp"
#include "platform/sdl.hpp"

namespace flakfall::platform {

inline SDL_BlendMode to_sdl(Blend blend) {
    return blend == Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

/// Whether a stroke is a beam of light that spreads from a point.
inline bool is_beam(const Stroke& stroke) {
    return stroke.width == 0 && stroke.end_width > 0 && stroke.blend == Blend::add;
}

/// Draws strokes, rings and panels. All coordinates are in pixels.
class ShapePainter {
public:
    explicit ShapePainter(SDL_Renderer* renderer);

    void draw(const Stroke& stroke);
    void draw(const Ring& ring);
    void draw(const Panel& panel);

    /// Draws a line one pixel wide, with hard edges.
    void draw_hairline(Vec2 from, Vec2 to, Color color);

    /// Drops the ribbons' texture, after the renderer has lost it.
    void drop_texture() { profiles_.reset(); }

private:
    /// Extends the ribbon that is being built to a cross-section at `centre`.
    void add_section(Vec2 centre, Vec2 across, float width, Color color);
    /// Draws and clears the ribbon that has been built. `width` is the mean width of its sections.
    void draw_ribbon(float width, Blend blend);
    void draw_outline(Color color);
    /// Draws a stroke as rectangles one pixel thick, which the software renderer fills far faster
    /// than triangles.
    void draw_in_slices(const Stroke& stroke);

    SDL_Renderer* renderer_;
    /// The software renderer snaps triangles to whole pixels, and scans each one's bounding box.
    bool software_;
    /// A row for each width of ribbon, solid between two clear pixels. Filtered, it smooths a
    /// ribbon's edges with a third of the triangles that fading its corners would take.
    Texture profiles_;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    std::vector<SDL_FPoint> outline_;
    std::vector<SDL_Rect> slices_;
};

} // namespace flakfall::platform
