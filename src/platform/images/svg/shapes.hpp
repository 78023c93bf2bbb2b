#pragma once

#include "platform/images/svg/outline.hpp"
#include "platform/images/svg/style_sheet.hpp"

namespace flakfall::platform {

/// The outline of a `path`, `rect`, `circle`, `ellipse`, `line`, `polyline` or `polygon`.
/// Percentages are of the viewport's size. A path ends at its first mistake, as in a browser.
Outline read_outline(std::string_view tag, const SvgProperties& properties, Vec2 viewport);

/// The point whose coordinates are the two named properties. Each is 0 if it is not given.
Vec2 point_in(const SvgProperties& properties, std::string_view x, std::string_view y,
              Vec2 viewport);

/// The length that a percentage refers to when it is neither horizontal nor vertical, as in a
/// radius.
inline float mean_side(Vec2 viewport) {
    return std::sqrt(dot(viewport, viewport) / 2);
}

} // namespace flakfall::platform
