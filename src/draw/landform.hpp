#pragma once

#include "draw/draw_list.hpp"

#include <optional>
#include <string>
#include <vector>

namespace flakfall {

/// A polygon of rock, whose picture is made from its points.
struct Landform {
    std::vector<Vec2> points{};
    /// The size of the sky. A side of the polygon that runs along its border is not a surface.
    Vec2 sky{};
    Color color{}; ///< Near the surface.
    Color shade{}; ///< Deep inside.
    Color edge{};
    float edge_width = 2;
};

/// The picture of the part of a landform that is in the sky, in the units of its points. Equal
/// landforms give one `image`, and so share their textures.
std::optional<Picture> picture_of(Landform landform);

/// The SVG text that a landform's picture is drawn from.
std::string svg_of(const Landform& landform);

} // namespace flakfall
