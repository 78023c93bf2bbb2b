#pragma once

#include "sim/world.hpp"

#include <array>

namespace flakfall::view {

/// Tracks the threats and the recent explosions in each part of the field. Where there are many,
/// further effects are toned down, so that threats stay readable and no build can make the screen
/// flash.
class Glare {
public:
    /// Decays the glare by one tick, and adds that tick's bolts and threats.
    void advance(const World& world, bool calm);

    void add(Vec2 where, float radius);

    /// How strongly an effect at `where` may be drawn, from 1 in an empty sky toward 0.
    float vigour_at(Vec2 where) const;

private:
    static constexpr int columns = 16;
    static constexpr int rows = 9;

    /// The column and row of the grid cell that holds `where`.
    std::array<int, 2> cell_of(Vec2 where) const;

    /// The share of the field that has lately burnt around each cell.
    std::array<std::array<float, columns>, rows> burnt_{};
    Vec2 field_{1, 1};
    bool calm_ = false;
};

} // namespace flakfall::view
