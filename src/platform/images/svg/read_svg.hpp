#pragma once

#include "platform/images/svg/picture.hpp"

#include <string_view>

namespace flakfall::platform {

/// Works out what an SVG draws, and lists what it has that is not drawn. Throws a `PlatformError`
/// with the cause if the bytes are no SVG, or pass a limit.
SvgPicture read_svg(std::string_view bytes);

} // namespace flakfall::platform
