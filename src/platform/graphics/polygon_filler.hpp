#pragma once

#include "draw/draw_list.hpp"
#include "platform/sdl.hpp"

#include <span>
#include <utility>
#include <vector>

namespace flakfall::platform {

/// A colour that runs from one point to another.
struct Gradient {
    Color color{};
    Color end_color = color;
    Vec2 from{};
    Vec2 to{};
    Blend blend = Blend::normal;
    bool is_rough = false; ///< Fills whole pixels only, which is several times as fast.
};

/// Fills polygons with smooth edges on a surface of four bytes a pixel. SDL's software renderer
/// snaps triangles to whole pixels, and scans all of each one's bounding box.
class PolygonFiller {
public:
    void fill(SDL_Surface& surface, const SDL_Rect& clip, std::span<const Vec2> corners,
              const Gradient& paint);

private:
    struct Edge {
        Vec2 top;
        float bottom = 0;
        float slope = 0;   ///< The change in x for each pixel down.
        float winding = 0; ///< 1 for an edge that runs down, and -1 for one that runs up.
    };

    /// Lists the edges from the top, with x counted from `left`.
    void list_edges(std::span<const Vec2> corners, float left);
    /// Adds the part of an edge that lies in a row to `changes_`.
    void cross_row(const Edge& edge, float y, float width);
    /// Calls `visit(x, length, coverage)` for each run of equal coverage, and clears the row.
    template <typename Visit>
    void take_runs(int width, Visit visit);

    /// Calls `visit(x, length, 1)` for each run of pixels whose middles are inside.
    template <typename Visit>
    void take_rough_runs(float y, int width, Visit visit);

    std::vector<Edge> edges_;
    std::vector<Edge> crossing_;
    std::vector<int> columns_; ///< Where the edges cross the middle of the row.
    /// How much more of each pixel of the row is covered than of the pixel before it.
    std::vector<float> changes_;
    std::vector<std::pair<int, int>> changed_; ///< The ranges of `changes_` that are not zero.
};

} // namespace flakfall::platform
