#include "draw/silhouette.hpp"

#include "core/angle.hpp"

#include <algorithm>

namespace flakfall {

float Silhouette::reach() const {
    return corners.empty() ? 1 : std::ranges::max(corners, {}, &Vec2::y).y;
}

std::vector<Vec2> Silhouette::outline() const {
    constexpr int sides_of_a_circle = 40;
    if (corners.empty()) {
        return Silhouette{{{0, 1}}, sides_of_a_circle}.outline();
    }
    std::vector<Vec2> points;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        for (const auto [round, out] : corners) {
            const float turns = (static_cast<float>(repeat) + round) / static_cast<float>(repeats);
            points.push_back(direction_of(360 * turns) * out);
        }
    }
    return points;
}

} // namespace flakfall
