#include "view/effects/glare.hpp"

#include "sim/components/threat.hpp"

#include <algorithm>
#include <numbers>

namespace flakfall::view {

namespace {

constexpr float kept_a_tick = 0.985F;
/// The share of the field that may burn before effects are toned down: about two shots and their
/// kills.
constexpr float burnt_freely = 0.02F;
constexpr float most_from_one_burst = burnt_freely; // No burst tones itself down.
// Bolts and threats bring moving lights too. A dozen threats in one view count as a crowd.
constexpr float radius_of_a_streak = 20;
constexpr float radius_of_a_threat = 5.5F;
constexpr int ticks_between_counts = 4;
constexpr float calm_vigour = 0.25F;

// A burst adds glare this many cells to each side: about the area that the eye takes in at once.
constexpr int reach_across = 2;
constexpr int reach_down = 2;

} // namespace

std::array<int, 2> Glare::cell_of(Vec2 where) const {
    return {static_cast<int>(clamp01(where.x / field_.x) * (columns - 0.01F)),
            static_cast<int>(clamp01(where.y / field_.y) * (rows - 0.01F))};
}

void Glare::advance(const World& world, bool calm) {
    field_ = world.mode().field;
    calm_ = calm;
    for (auto& row : burnt_) {
        for (float& burnt : row) {
            burnt *= kept_a_tick;
        }
    }
    for (const Streak& streak : world.streaks) {
        add(streak.to, radius_of_a_streak);
    }
    if (world.tick % ticks_between_counts == 0) {
        world.entities.each<Threat, Transform>(Without<Inert>{},
                                               [&](const Threat&, const Transform& transform) {
                                                   add(transform.position, radius_of_a_threat);
                                               });
    }
}

void Glare::add(Vec2 where, float radius) {
    const float share = std::min(
        std::numbers::pi_v<float> * radius * radius / (field_.x * field_.y), most_from_one_burst);
    const auto [column, row] = cell_of(where);
    for (int down = std::max(row - reach_down, 0); down <= std::min(row + reach_down, rows - 1);
         ++down) {
        for (int across = std::max(column - reach_across, 0);
             across <= std::min(column + reach_across, columns - 1); ++across) {
            burnt_[static_cast<std::size_t>(down)][static_cast<std::size_t>(across)] += share;
        }
    }
}

float Glare::vigour_at(Vec2 where) const {
    const auto [column, row] = cell_of(where);
    const float room =
        burnt_freely /
        std::max(burnt_[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)],
                 burnt_freely);
    return room * room * (calm_ ? calm_vigour : 1);
}

} // namespace flakfall::view
