#pragma once

#include "ui/layout.hpp"

#include <optional>
#include <vector>

namespace flakfall::ui {

/// The index of a box in a list of boxes, or nothing.
using BoxIndex = std::optional<std::size_t>;

/// The nearest box that passes a test, among `from` and the boxes around it.
template <typename Test>
BoxIndex closest(const Boxes& boxes, BoxIndex from, Test passes) {
    while (from && !passes(boxes[*from])) {
        from = boxes[*from].parent;
    }
    return from;
}

/// The boxes that can take the focus. If the screen keeps a choice, they are only its choices.
std::vector<std::size_t> focus_stops(const Boxes& boxes);

/// The stop that lies next to `from` in a direction.
BoxIndex neighbour(const Boxes& boxes, std::size_t from, Nudge way);

/// The stop at the far side from a direction, at which the focus comes back in.
std::size_t far_stop(const Boxes& boxes, std::size_t from, Nudge way);

/// The topmost target at a point.
BoxIndex target_at(const Boxes& boxes, Vec2 point);

} // namespace flakfall::ui
