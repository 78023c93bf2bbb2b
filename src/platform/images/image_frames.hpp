#pragma once

#include "platform/sdl.hpp"

#include <functional>
#include <string_view>

// A frame of a GIF or a WebP may cover only a part of the picture, over what earlier frames left.
// These functions give each frame whole, and throw a `PlatformError` with the cause.

namespace flakfall::platform {

/// Receives a frame and its duration in milliseconds. Returns whether to decode the next frame.
using FrameTaker = std::function<bool(Surface frame, int milliseconds)>;

void decode_gif(std::string_view bytes, const FrameTaker& take);

/// Decodes a WebP's frames. A still picture is one frame.
void decode_webp(std::string_view bytes, const FrameTaker& take);

} // namespace flakfall::platform
