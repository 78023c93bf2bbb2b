#pragma once

#include "platform/images/svg/picture.hpp"
#include "platform/sdl.hpp"

namespace flakfall::platform {

/// Rasterises a whole picture, at `scale` pixels for each of its units.
Surface draw_svg(const SvgPicture& picture, float scale);

} // namespace flakfall::platform
