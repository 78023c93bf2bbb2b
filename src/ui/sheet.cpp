#include "ui/sheet.hpp"

#include "draw/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace flakfall::ui {

float usual_pixels_a_unit(Vec2 window) {
    constexpr float least = 1e-4F; // A minimised window may report no size.
    const float of_equal_area = std::sqrt(window.x / overlay_size.x * window.y / overlay_size.y);
    return std::max(std::min(of_equal_area, window.y / overlay_size.y), least);
}

Sheet::Sheet(Vec2 window, float pixels_a_unit, TextMeasure& overlay_measure)
    : measure_(overlay_measure), pixels_a_unit_(pixels_a_unit), size_(window / pixels_a_unit_),
      scale_(pixels_a_unit_ / Viewport{overlay_size, window}.scale()),
      corner_(Viewport{overlay_size, window}.to_sheet({})) {}

float Sheet::width(std::string_view text, const TextStyle& style) {
    return measure_.width(text, {style.size * scale_, style.bold, style.tracking}) / scale_;
}

float Sheet::height(const TextStyle& style) {
    return measure_.height({style.size * scale_}) / scale_;
}

} // namespace flakfall::ui
