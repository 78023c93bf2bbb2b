#pragma once

#include "core/small_list.hpp"
#include "core/vec2.hpp"

#include <vector>

namespace flakfall {

/// A shape that repeats around its centre, such as a star, a cog or a ring of flames.
struct Silhouette {
    /// The corners of one repeat: how far round it each is, from 0 to 1, and how far out, in radii.
    /// Without any, the shape is a circle.
    SmallList<Vec2, 12> corners{};
    int repeats = 1;

    /// The distance of the farthest corner from the centre, in radii.
    float reach() const;

    /// Every corner, clockwise, for a radius of 1.
    std::vector<Vec2> outline() const;
};

} // namespace flakfall
