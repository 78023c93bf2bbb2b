#pragma once

#include "platform/sdl.hpp"

namespace flakfall::platform {

/// Shrinks an image, averaging by area and opacity so that thin lines survive and edges keep their
/// colour.
Surface shrunk(const SDL_Surface& source, int width, int height);

/// A copy for a renderer to scale and turn, with a margin of one clear pixel all round. A renderer
/// blends the colours of neighbouring pixels whatever their alpha, so each clear pixel is given the
/// colour of the visible ones beside it.
Surface with_clear_margin(const SDL_Surface& image);

} // namespace flakfall::platform
