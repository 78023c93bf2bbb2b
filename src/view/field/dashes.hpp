#pragma once

#include "draw/draw_list.hpp"

#include <algorithm>

namespace flakfall::view {

/// Adds a dashed line, whose dashes are counted from `to`.
inline void add_dashes(DrawList& list, Vec2 from, Vec2 to, float width, Color color) {
    constexpr float period = 18;
    const Vec2 along = normalized(to - from);
    const int dashes = static_cast<int>(std::min(distance(from, to) / period, 100.0F));
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 end = to - along * (period * static_cast<float>(dash));
        list.add(Stroke{end, end - along * (period / 2), width, color});
    }
}

} // namespace flakfall::view
