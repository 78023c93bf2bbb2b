#pragma once

#include "draw/draw_list.hpp"

namespace flakfall {

/// Where a sheet lies in a window: as large as fits, and centred. Drawing and the pointer both go
/// through it, so a shot lands under the crosshair at any size.
class Viewport {
public:
    Viewport(Vec2 sheet, Vec2 window) : Viewport(sheet, Rect{{}, window}) {}

    Viewport(Vec2 sheet, Rect room)
        : scale_(std::max(std::min(room.size.x / sheet.x, room.size.y / sheet.y), smallest_scale)),
          area_{{std::round(room.centre().x - sheet.x * scale_ / 2),
                 std::round(room.centre().y - sheet.y * scale_ / 2)},
                sheet * scale_} {}

    /// For a frame's field, given its `field_area`.
    static Viewport of_field(Vec2 field, const std::optional<Rect>& area, Vec2 window) {
        const Viewport overlay{overlay_size, window};
        return {field, area ? Rect{overlay.to_pixels(area->corner), area->size * overlay.scale()}
                            : Rect{{}, window}};
    }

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
