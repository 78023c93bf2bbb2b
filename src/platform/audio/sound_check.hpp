#pragma once

#include "draw/media.hpp"

namespace flakfall::platform {

/// How many seconds a sound or a piece of music lasts. Throws a `PlatformError` if it cannot be
/// played as that kind. A file that states a length past the limit is not decoded. The mixer must
/// be open.
double check_sound_file(MediaKind kind, const MediaFile& file);

} // namespace flakfall::platform
