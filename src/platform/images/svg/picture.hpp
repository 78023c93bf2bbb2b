#pragma once

#include "core/color.hpp"
#include "draw/media.hpp"
#include "platform/images/svg/outline.hpp"

#include <vector>

// What an SVG draws, with every style, reference and transform worked out. Coordinates are the
// picture's own, which are the pixels of the size that the SVG states, unless a comment says
// otherwise.

namespace flakfall::platform {

struct SvgPaint {
    enum class Kind { none, color, linear, radial };
    /// What a gradient does beyond its ends.
    enum class Spread { pad, reflect, repeat };

    struct Stop {
        float offset = 0;
        Color color;
        float opacity = 1; ///< The colour's own alpha is included here.
    };

    Kind kind = Kind::none;
    std::vector<Stop> stops{}; ///< A plain colour is one stop.
    /// A linear gradient runs along the x axis of this system, and a radial one fills its unit
    /// circle.
    Affine system{};
    Vec2 focus{}; ///< Where a radial gradient begins, within that circle.
    Spread spread = Spread::pad;
};

struct SvgStroke {
    enum class Cap { butt, round, square };
    enum class Join { miter, round, bevel };

    SvgPaint paint{};
    float width = 0;
    float miter_limit = 4;
    Cap cap = Cap::butt;
    Join join = Join::miter;
    std::vector<float> dashes{};
    float dash_offset = 0;
};

struct SvgShape {
    Outline outline;
    Affine to_picture; ///< From the coordinates of the outline and the stroke's lengths.
    SvgPaint fill{};
    bool is_even_odd = false;
    SvgStroke stroke{};
    float opacity = 1; ///< Of the fill and of the stroke, each by itself.
    Bounds reach{};    ///< Nothing is painted outside.
};

/// What is drawn on a clear canvas of its own: the picture, a mask, or a group that is faded or
/// masked as a whole.
struct SvgLayer {
    std::vector<SvgShape> shapes{}; ///< The lowest first.
    std::vector<SvgLayer> groups{};
    std::size_t shapes_below = 0; ///< As a group: how many of its parent's shapes are under it.
    /// The layer shows only where all of these do. A clip path is a mask of white shapes.
    std::vector<SvgLayer> masks{};
    float opacity = 1;
    bool masks_by_brightness = false; ///< As a mask. Otherwise only its alpha counts.
    Bounds reach{};                   ///< Nothing is painted outside.
};

struct SvgPicture {
    Bounds view;
    SvgLayer contents{};
    std::vector<Flaw> omissions{};
};

} // namespace flakfall::platform
