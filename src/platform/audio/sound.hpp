#pragma once

#include "draw/media.hpp"
#include "platform/audio/mixdown.hpp"
#include "platform/sdl.hpp"

#include <SDL_mixer.h>

// Both functions need an open mixer.

namespace flakfall::platform {

/// A whole file in the mixer's format. Empty if the file cannot be decoded.
Samples decode_sound(const MediaFile& file);

using Music = Owned<Mix_Music, Mix_FreeMusic>;

/// For streaming. Null if the file cannot be decoded. A copy of `file` must outlive the result.
Music open_music(const MediaFile& file);

} // namespace flakfall::platform
