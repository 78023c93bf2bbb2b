#pragma once

#include "platform/images/svg/paint.hpp"

namespace flakfall::platform {

/// Reads the outermost `svg` element and all that it draws. `space` is that of its contents.
SvgLayer read_svg_elements(SvgDrawing& drawing, pugi::xml_node root, const SvgSpace& space);

} // namespace flakfall::platform
