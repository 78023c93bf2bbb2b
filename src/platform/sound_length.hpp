#pragma once

#include "draw/media.hpp"

#include <optional>
#include <string>

namespace flakfall {

/// Why a sound is too long to be decoded, and the fix, if it is. It needs an open mixer.
std::optional<std::string> check_sound_length(const MediaFile& file);

} // namespace flakfall
