#pragma once

#include "core/shapes.hpp"

#include <cstdint>
#include <numeric>
#include <vector>

namespace flakfall {

/// A spatial grid that finds the circles near a path without testing them all. `clear` keeps the
/// allocated memory.
template <typename Item>
class CircleGrid {
public:
    struct Entry {
        Circle circle;
        Item item;
    };

    void clear() {
        entries_.clear();
        least_ = {farthest, farthest};
        most_ = {-farthest, -farthest};
        widest_ = 1;
    }

    void add(Circle circle, Item item) {
        entries_.push_back({circle, item});
        const Vec2 reach = reach_of(circle.radius);
        least_ = lowest(least_, circle.centre - reach);
        most_ = highest(most_, circle.centre + reach);
        widest_ = std::max(widest_, reach.x);
    }

    bool empty() const { return entries_.empty(); }

    /// Builds the grid: call after the last `add` and before `for_each_near`. Many cells suit many
    /// short paths, and few suit wide searches.
    void sort_into_cells(float cells_a_circle = 64) {
        // Cells are no smaller than any radius, so that a circle is in nine at most.
        const float side = std::min(std::sqrt(cells_a_circle * static_cast<float>(entries_.size())),
                                    most_cells_a_side);
        const Vec2 size = highest(most_ - least_, {1, 1});
        cells_a_unit_ = std::min(side / std::max(size.x, size.y), 1 / widest_);
        last_cell_ = size * cells_a_unit_;
        columns_ = static_cast<std::size_t>(last_cell_.x) + 1;
        starts_.reserve(static_cast<std::size_t>((side + 2) * (side + 2)));
        starts_.assign(columns_ * (static_cast<std::size_t>(last_cell_.y) + 1) + 1, 0);
        for_each_placing([&](std::size_t cell, std::uint32_t) { ++starts_[cell]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        placed_.reserve(9 * entries_.capacity());
        placed_.resize(starts_.back());
        for_each_placing(
            [&](std::size_t cell, std::uint32_t entry) { placed_[--starts_[cell]] = entry; });
    }

    /// The smallest y that any circle reaches.
    float top() const { return least_.y; }

    /// Calls `visit(entry)` at least once for each circle that comes within `radius` of the path,
    /// and maybe for others.
    template <typename Visit>
    void for_each_near(Vec2 from, Vec2 to, float radius, Visit visit) const {
        const Vec2 least = lowest(from, to) - Vec2{radius, radius};
        const Vec2 most = highest(from, to) + Vec2{radius, radius};
        if (most.y < least_.y || least.y > most_.y || most.x < least_.x || least.x > most_.x) {
            return;
        }
        for_each_row(least, most, [&](std::size_t first, std::size_t last) {
            for (std::uint32_t next = starts_[first]; next < starts_[last + 1]; ++next) {
                visit(entries_[placed_[next]]);
            }
        });
    }

private:
    static constexpr float farthest = 1e30F;
    static constexpr float most_cells_a_side = 256;

    static Vec2 lowest(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
    static Vec2 highest(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }
    /// Half the size of a circle's bounding box, with a margin for rounding.
    static Vec2 reach_of(float radius) { return Vec2{1, 1} * (radius * 1.001F + 0.1F); }

    std::size_t cell_along(float Vec2::*axis, Vec2 point) const {
        const float cell = std::min(last_cell_.*axis,
                                    std::max(0.0F, (point.*axis - least_.*axis) * cells_a_unit_));
        return static_cast<std::size_t>(static_cast<int>(cell));
    }

    /// Calls `visit(first, last)` with the cells of each row that a box touches.
    template <typename Visit>
    void for_each_row(Vec2 least, Vec2 most, Visit visit) const {
        const std::size_t left = cell_along(&Vec2::x, least);
        const std::size_t right = cell_along(&Vec2::x, most);
        const std::size_t bottom = cell_along(&Vec2::y, most);
        for (std::size_t row = cell_along(&Vec2::y, least); row <= bottom; ++row) {
            visit(row * columns_ + left, row * columns_ + right);
        }
    }

    template <typename Location>
    void for_each_placing(Location place) const {
        for (std::uint32_t entry = 0; entry < entries_.size(); ++entry) {
            const Circle& circle = entries_[entry].circle;
            for_each_row(circle.centre - reach_of(circle.radius),
                         circle.centre + reach_of(circle.radius),
                         [&](std::size_t first, std::size_t last) {
                             for (std::size_t cell = first; cell <= last; ++cell) {
                                 place(cell, entry);
                             }
                         });
        }
    }

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> starts_; ///< The index in `placed_` of each cell's first entry.
    std::vector<std::uint32_t> placed_;
    Vec2 least_{farthest, farthest};
    Vec2 most_{-farthest, -farthest};
    float widest_ = 1;
    Vec2 last_cell_;
    float cells_a_unit_ = 1;
    std::size_t columns_ = 1;
};

} // namespace flakfall
