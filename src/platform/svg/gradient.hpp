#pragma once

#include "platform/svg/drawing.hpp"

namespace flakfall {

/// Fills `copy` with a gradient as it paints one shape: with all that it inherits, `opacity` in its
/// stops, and its coordinates in a form that SDL_image reads rightly.
void copy_gradient(SvgDrawing& drawing, pugi::xml_node gradient, pugi::xml_node shape,
                   double opacity, pugi::xml_node copy);

} // namespace flakfall
