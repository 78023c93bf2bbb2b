#pragma once

#include "platform/images/svg/drawing.hpp"
#include "platform/images/svg/picture.hpp"

namespace flakfall::platform {

/// The coordinate system in which an element is written.
struct SvgSpace {
    Affine to_picture;
    Vec2 viewport; ///< The size that percentages refer to.
};

/// A shape's `fill` or `stroke`, whichever `part` names, with its opacity. `box` is the shape's
/// bounding box in its own space.
SvgPaint read_paint(SvgDrawing& drawing, const SvgStyle& style, const std::string& part,
                    const Bounds& box, const SvgSpace& space);

/// Reads a shape's stroke. A stroke that lacks either paint or width is returned with neither.
SvgStroke read_stroke(SvgDrawing& drawing, const SvgStyle& style, const Bounds& box,
                      const SvgSpace& space);

/// An opacity or a gradient stop's offset, from 0 to 1.
float read_share(std::string_view written);

} // namespace flakfall::platform
