#pragma once

#include "draw/fire.hpp"

#include <vector>

namespace flakfall::view {

/// The solid shape of one fire, as it is in one frame.
struct FireBody {
    const FireLook* look = nullptr;
    Vec2 centre{};
    float radius = 0;
    float rotation = 0;
    Color tint{};
    float edge = 1;  ///< How bright the edge is. At 0 it has the heart's colour.
    float heart = 1; ///< The size of the heart and the core, as a share of their largest.
    float core = 1;  ///< How bright the core is. At 0 it has the body's colour.
};

/// Draws fires so that those that overlap are one body with one edge: all edges first, and then the
/// fires of each look band by band. A band is opaque, so more fire is never brighter fire, and a
/// crowd of blasts does not flash. Fires whose look has no bands are left out.
void draw_fire_bodies(DrawList& list, std::vector<FireBody> bodies);

} // namespace flakfall::view
