#pragma once

#include "platform/images/svg/picture.hpp"
#include "platform/sdl.hpp"

namespace flakfall::platform {

/// The whole picture, with `scale` pixels for each of its units.
Surface draw_svg(const SvgPicture& picture, float scale);

} // namespace flakfall::platform
