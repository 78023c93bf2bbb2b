#pragma once

#include "draw/draw_list.hpp"
#include "draw/media.hpp"

#include <functional>

namespace flakfall::platform {

/// Draws one frame without a display, and saves it as a PNG of the overlay's size.
/// Throws a `PlatformError` if it cannot.
void save_screenshot(const std::filesystem::path& path, const Media& media,
                     const std::function<void(TextMeasure&, Frame&)>& compose);

} // namespace flakfall::platform
