#pragma once

#include "core/animation.hpp"
#include "draw/media.hpp"
#include "platform/sdl.hpp"

#include <vector>

namespace flakfall::platform {

/// Initialises SDL_image; call before any use of it. Safe to call again, from any thread.
void start_image_decoders();

/// Reads an image file's bytes, from disk or from a zip. Throws a `PlatformError` with the cause.
std::string read_image_file(const MediaFile& file);

/// Test-loads an image, and returns its features that are not drawn. Throws as `load_image` does.
std::vector<Flaw> try_image(std::string_view bytes);

/// Decodes a PNG, JPEG, WebP, GIF or SVG for drawing at a size in pixels. An SVG is drawn at that
/// size, and any other image is shrunk to it but never enlarged. Throws a `PlatformError` with the
/// cause.
Surface load_image(std::string_view bytes, int width, int height);

struct ImageFrames {
    std::vector<Surface> surfaces;
    std::vector<float> delays; ///< Each frame's duration in seconds.
};

/// As `load_image`, for each frame of a GIF or a WebP, or each cell of a sheet. Any other image has
/// one frame.
ImageFrames load_frames(std::string_view bytes, int width, int height, const Animation& layout);

} // namespace flakfall::platform
