#pragma once

#include "core/animation.hpp"
#include "draw/media.hpp"
#include "platform/sdl.hpp"

#include <vector>

namespace flakfall {

/// Must come before any use of SDL_image. It may be called again, from any thread.
void start_image_decoders();

/// Throws a `PlatformError` with the cause.
std::string read_image_file(const MediaFile& file);

/// Draws it small, and gives what it has that is not drawn. Throws as `load_image` does.
std::vector<Flaw> try_image(std::string_view bytes);

/// The bytes of a PNG, JPEG, WebP, GIF or SVG, for drawing at a size in pixels. An SVG is drawn at
/// that size, and any other image is shrunk to it but never enlarged. Throws a `PlatformError` with
/// the cause.
Surface load_image(std::string_view bytes, int width, int height);

struct ImageFrames {
    std::vector<Surface> surfaces;
    std::vector<float> delays; ///< In seconds.
};

/// The same for each frame of a GIF, or each cell of a sheet. Any other image has one frame.
ImageFrames load_frames(std::string_view bytes, int width, int height, const Animation& layout);

/// Averages by area and opacity, so that thin lines survive and edges keep their colour.
Surface shrunk(const SDL_Surface& source, int width, int height);

} // namespace flakfall
