#pragma once

#include "platform/images/svg/picture.hpp"

namespace flakfall::platform {

/// Puts a shape on top of a layer, and works out the shape's reach.
void add_shape(SvgLayer& layer, SvgShape shape);

/// Puts a group on top of a layer.
void add_group(SvgLayer& layer, SvgLayer group);

void add_mask(SvgLayer& layer, SvgLayer mask);

/// A mask that shows what lies inside a rectangle.
SvgLayer rectangular_mask(const Bounds& box, const Affine& to_picture);

/// The paint of a clip path's shapes.
SvgPaint solid_white();

} // namespace flakfall::platform
