#pragma once

#include "draw/media.hpp"
#include "platform/audio/mixdown.hpp"
#include "platform/sdl.hpp"

#include <SDL_mixer.h>

// `decode_sound` and `open_music` need an open mixer.

namespace flakfall::platform {

/// Decodes a whole file to the mixer's format. Empty if the file cannot be decoded.
Samples decode_sound(const MediaFile& file);

using Music = Owned<Mix_Music, Mix_FreeMusic>;

/// Opens a file for streaming. Null if it cannot be decoded. A copy of `file` must outlive the
/// result.
Music open_music(const MediaFile& file);

} // namespace flakfall::platform
