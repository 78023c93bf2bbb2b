#pragma once

#include "draw/media.hpp"

namespace flakfall {

/// How many seconds a sound or a piece of music lasts. Throws a `PlatformError` if it cannot be
/// played as that kind. Nothing long is decoded. It needs an open mixer.
double check_sound_file(MediaKind kind, const MediaFile& file);

} // namespace flakfall
