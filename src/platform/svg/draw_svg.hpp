#pragma once

#include "platform/sdl.hpp"
#include "platform/svg/picture.hpp"

namespace flakfall {

/// The whole picture, with `scale` pixels for each of its units.
Surface draw_svg(const SvgPicture& picture, float scale);

} // namespace flakfall
