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
        boxes_.reserve(entries_.capacity());
        boxes_.clear();
        for (const auto& [circle, item] : entries_) {
            boxes_.push_back(cells_of(circle.centre - reach_of(circle.radius),
                                      circle.centre + reach_of(circle.radius)));
        }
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
        for_each_near_if(
            from, to, radius, [](std::uint32_t) { return true; }, visit);
    }

    /// As `for_each_near`, but first asks `wants(count)` for each run of `count` circles that is
    /// not empty, and passes over the run unless that is true.
    template <typename Wants, typename Visit>
    void for_each_near_if(Vec2 from, Vec2 to, float radius, Wants wants, Visit visit) const {
        for_each_row_near(from, to, radius, [&](std::size_t first, std::size_t last) {
            const std::uint32_t end = starts_[last + 1];
            if (starts_[first] < end && wants(end - starts_[first])) {
                for (std::uint32_t next = starts_[first]; next < end; ++next) {
                    visit(entries_[placed_[next]]);
                }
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

    /// A box of cells.
    struct Cells {
        std::uint32_t first = 0; ///< The top left cell.
        std::uint16_t more_columns = 0;
        std::uint16_t more_rows = 0;
    };

    Cells cells_of(Vec2 least, Vec2 most) const {
        const std::size_t left = cell_along(&Vec2::x, least);
        const std::size_t top = cell_along(&Vec2::y, least);
        return {static_cast<std::uint32_t>(top * columns_ + left),
                static_cast<std::uint16_t>(std::max(cell_along(&Vec2::x, most), left) - left),
                static_cast<std::uint16_t>(std::max(cell_along(&Vec2::y, most), top) - top)};
    }

    /// Calls `visit(first, last)` with the cells of each row of a box.
    template <typename Visit>
    void for_each_row(Cells box, Visit visit) const {
        for (std::size_t row = 0, first = box.first; row <= box.more_rows;
             ++row, first += columns_) {
            visit(first, first + box.more_columns);
        }
    }

    template <typename Visit>
    void for_each_row_near(Vec2 from, Vec2 to, float radius, Visit visit) const {
        const Vec2 least = lowest(from, to) - Vec2{radius, radius};
        const Vec2 most = highest(from, to) + Vec2{radius, radius};
        if (most.y < least_.y || least.y > most_.y || most.x < least_.x || least.x > most_.x) {
            return;
        }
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
            for_each_row(boxes_[entry], [&](std::size_t first, std::size_t last) {
                for (std::size_t cell = first; cell <= last; ++cell) {
                    place(cell, entry);
                }
            });
        }
    }

    std::vector<Entry> entries_;
    std::vector<Cells> boxes_;          ///< The cells of each entry.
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
