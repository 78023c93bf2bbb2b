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
        float opacity = 1; ///< The stop's opacity, already multiplied by the alpha of `color`.
    };

    Kind kind = Kind::none;
    std::vector<Stop> stops{}; ///< A plain colour is one stop.
    /// A linear gradient runs along the x axis of this system, and a radial one fills its unit
    /// circle.
    Affine system{};
    Vec2 focus{}; ///< Where a radial gradient begins, within the unit circle of `system`.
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
    /// Maps the coordinates of the outline and of the stroke's lengths to the picture's.
    Affine to_picture;
    SvgPaint fill{};
    bool is_even_odd = false;
    SvgStroke stroke{};
    float opacity = 1; ///< Applied to the fill and to the stroke separately.
    Bounds reach{};    ///< The bounds of all that the shape paints.
};

/// What is drawn on a clear canvas of its own: the picture, a mask, or a group that is faded or
/// masked as a whole.
struct SvgLayer {
    std::vector<SvgShape> shapes{}; ///< In painting order, the lowest first.
    std::vector<SvgLayer> groups{};
    /// In a group: how many of the parent layer's shapes lie under the group.
    std::size_t shapes_below = 0;
    /// The layer shows only where all its masks do. A clip path is a mask of white shapes.
    std::vector<SvgLayer> masks{};
    float opacity = 1;
    bool masks_by_brightness = false; ///< In a mask: luminance counts, and not only alpha.
    Bounds reach{};                   ///< The bounds of all that the layer paints.
};

struct SvgPicture {
    Bounds view;
    SvgLayer contents{};
    std::vector<Flaw> omissions{};
};

} // namespace flakfall::platform
