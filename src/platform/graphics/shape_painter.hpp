#pragma once

#include "draw/draw_list.hpp"
#include "platform/graphics/polygon_filler.hpp"
#include "platform/sdl.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace flakfall::platform {

inline SDL_BlendMode to_sdl(Blend blend) {
    return blend == Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

/// Whether a stroke is a beam of light that spreads from a point.
inline bool is_beam(const Stroke& stroke) {
    return stroke.width == 0 && stroke.end_width > 0 && stroke.blend == Blend::add;
}

/// Draws strokes, rings, blobs and panels. All coordinates are in pixels.
class ShapePainter {
public:
    explicit ShapePainter(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Names the surface that a software renderer is drawing on, where shapes are then filled
    /// directly. With null they go through the renderer.
    void draw_on(SDL_Surface* canvas) { canvas_ = canvas; }

    void draw(const Stroke& stroke);
    void draw(const Ring& ring);
    void draw(const Blob& blob);
    void draw(const Panel& panel);

    /// Draws a line one pixel wide, with hard edges.
    void draw_hairline(Vec2 from, Vec2 to, Color color);

    /// Drops the textures, after the renderer has lost them.
    void drop_textures();

private:
    struct KnownShape {
        std::vector<Vec2> outline;
        std::map<int, Texture> masks; ///< The shape in white, by the texture's side in pixels.
    };

    /// Extends the ribbon that is being built to a cross-section at `centre`.
    void add_section(Vec2 centre, Vec2 across, float width, Color color);
    /// Draws and clears the ribbon that has been built. `width` is the mean width of its sections.
    void draw_ribbon(float width, const Gradient& paint);
    /// Fills `corners_` on the canvas, and clears them.
    void fill_corners(const Gradient& paint);
    /// Sets `corners_` to a blob's.
    void place_corners(const Blob& blob, const KnownShape& shape);
    Texture make_mask(const Silhouette& silhouette, const KnownShape& shape, int side);

    SDL_Renderer* renderer_;
    SDL_Surface* canvas_ = nullptr;
    PolygonFiller filler_;
    /// A row for each width of ribbon, solid between two clear pixels. Filtered, it smooths a
    /// ribbon's edges with a third of the triangles that fading its corners would take.
    Texture profiles_;
    std::map<std::uint64_t, KnownShape> shapes_; ///< By the hash of the silhouette.
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    std::vector<Vec2> corners_;
};

} // namespace flakfall::platform
