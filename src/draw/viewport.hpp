#pragma once

#include "core/shapes.hpp"

namespace flakfall {

/// Where a sheet lies in a window: as large as fits, and centred. Drawing and the pointer both go
/// through it, so a shot lands under the crosshair at any size.
class Viewport {
public:
    Viewport(Vec2 sheet, Vec2 window)
        : scale_(std::max(std::min(window.x / sheet.x, window.y / sheet.y), smallest_scale)),
          area_{{std::round((window.x - sheet.x * scale_) / 2),
                 std::round((window.y - sheet.y * scale_) / 2)},
                sheet * scale_} {}

    /// Pixels a unit.
    float scale() const { return scale_; }
    Rect area() const { return area_; }

    Vec2 to_pixels(Vec2 point) const { return area_.corner + point * scale_; }
    Vec2 to_sheet(Vec2 pixel) const { return (pixel - area_.corner) / scale_; }

private:
    static constexpr float smallest_scale = 1e-4F; // A minimised window may report no size.

    float scale_;
    Rect area_;
};

} // namespace flakfall
