#pragma once

#include "sim/world.hpp"

#include <array>

namespace flakfall::view {

/// How much has lately burst in each part of the field. Where that is a lot, further bursts are
/// drawn more quietly: the threats stay readable, and no build can make the picture flash.
class Glare {
public:
    /// Lets it die down by one tick.
    void advance(const World& world, bool calm);

    void add(Vec2 where, float radius);

    /// How lively a burst there may be, from 1 in an empty sky toward 0.
    float vigour_at(Vec2 where) const;

private:
    static constexpr int columns = 16;
    static constexpr int rows = 9;

    /// Its column and row.
    std::array<int, 2> cell_of(Vec2 where) const;

    /// The share of the field that has lately burnt around each cell.
    std::array<std::array<float, columns>, rows> burnt_{};
    Vec2 field_{1, 1};
    bool calm_ = false;
};

} // namespace flakfall::view
