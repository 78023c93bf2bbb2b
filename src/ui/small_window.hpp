#pragma once

#include "ui/widget.hpp"

namespace flakfall::ui {

// A window as small as a phone's shows the same widgets at a larger scale, by the rules here.

/// The least size of text and of a target, in the host's pixels: on a phone, CSS pixels.
constexpr float least_text_pixels = 12;
constexpr float least_target_pixels = 44;
constexpr float small_pixels_a_unit = 0.8F;
constexpr float least_target = least_target_pixels / small_pixels_a_unit; ///< In the sheet's units.

/// `size` is in the host's pixels.
constexpr bool is_small_window(Vec2 size) {
    return size.x < 600 || size.y < 500;
}

/// Makes spacing tighter and targets larger, breaks rows that are too wide for `width`, and lets
/// the whole be swiped up and down unless a part of it `pans`.
void fit_to_small_window(Widget& root, float width, TextMeasure& measure);

} // namespace flakfall::ui
