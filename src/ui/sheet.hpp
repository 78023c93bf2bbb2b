#pragma once

#include "draw/draw_list.hpp"

#include <string_view>

namespace flakfall::ui {

/// The scale that gives the sheet about the overlay's area. In a 16:9 window the two are then the
/// same.
float usual_pixels_a_unit(Vec2 window);

/// The surface on which widgets are laid out: the whole window, in units of its own.
class Sheet final : public TextMeasure {
public:
    Sheet(Vec2 window, float pixels_a_unit, TextMeasure& overlay_measure);

    Vec2 size() const { return size_; }
    Vec2 from_pixels(Vec2 pixel) const { return pixel / pixels_a_unit_; }
    Rect to_overlay(Rect rect) const {
        return {corner_ + rect.corner * scale_, rect.size * scale_};
    }
    void to_overlay(DrawItem& item) const { transform(item, scale_, corner_); }

    float width(std::string_view text, const TextStyle& style) override;
    float height(const TextStyle& style) override;

private:
    TextMeasure& measure_;
    float pixels_a_unit_;
    Vec2 size_;
    float scale_; ///< Units of the overlay in a unit of the sheet.
    Vec2 corner_; ///< The window's corner on the overlay.
};

} // namespace flakfall::ui
