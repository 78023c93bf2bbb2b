#pragma once

#include "platform/images/svg/outline.hpp"

#include <functional>
#include <span>

namespace flakfall::platform {

/// Takes a row, the column at which the values begin, and for each pixel from there on how much of
/// it is covered, from 0 to 255.
using CoveredRow = std::function<void(int y, int x, std::span<const int> coverage)>;

/// Rasterises a filled outline, calling `take_row` for each row of the canvas that it touches.
void scan_outline(const Outline& outline, const Affine& to_pixels, bool is_even_odd, int width,
                  int height, const CoveredRow& take_row);

} // namespace flakfall::platform
