#pragma once

#include "core/color.hpp"
#include "core/small_list.hpp"

#include <algorithm>

namespace flakfall::view {

/// Interpolates evenly spaced colours at `share`, from 0 to 1. An empty ramp gives white.
inline Color along_ramp(const SmallList<Color, 4>& colors, float share) {
    if (colors.empty()) {
        return {};
    }
    const float place = share * static_cast<float>(colors.size() - 1);
    const auto first = static_cast<std::size_t>(place);
    return mix(colors[first], colors[std::min(first + 1, colors.size() - 1)],
               place - static_cast<float>(first));
}

} // namespace flakfall::view
