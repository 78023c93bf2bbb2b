#pragma once

#include "draw/draw_list.hpp"

namespace flakfall {

/// Maps a draw list's sheet into a window, as large as fits and centred. Drawing and the pointer
/// both use this mapping, so a shot lands under the crosshair at any size.
class Viewport {
public:
    Viewport(Vec2 sheet, Vec2 window) : Viewport(sheet, Rect{{}, window}) {}

    /// `stretch` is a unit's width over its height.
    Viewport(Vec2 sheet, Rect room, float stretch = 1)
        : scale_(std::max(std::min(room.size.x / (sheet.x * stretch), room.size.y / sheet.y),
                          smallest_scale)),
          stretch_(stretch) {
        const Vec2 size = Vec2{sheet.x * stretch, sheet.y} * scale_;
        const Vec2 corner = room.centre() - size / 2;
        area_ = {{std::round(corner.x), std::round(corner.y)}, size};
    }

    /// The viewport of a frame's field. `area` is `Frame::field_area`.
    static Viewport of_field(Vec2 field, const std::optional<Rect>& area, Vec2 window,
                             float stretch) {
        const Viewport overlay{overlay_size, window};
        return {field,
                area ? Rect{overlay.to_pixels(area->corner), area->size * overlay.scale()}
                     : Rect{{}, window},
                stretch};
    }

    /// Pixels per unit, measured vertically.
    float scale() const { return scale_; }
    Rect area() const { return area_; }

    Vec2 to_pixels(Vec2 point) const {
        return area_.corner + Vec2{point.x * stretch_, point.y} * scale_;
    }
    Vec2 to_sheet(Vec2 pixel) const {
        const Vec2 point = (pixel - area_.corner) / scale_;
        return {point.x / stretch_, point.y};
    }

private:
    static constexpr float smallest_scale = 1e-4F; // A minimised window may report no size.

    float scale_;
    float stretch_;
    Rect area_;
};

} // namespace flakfall
