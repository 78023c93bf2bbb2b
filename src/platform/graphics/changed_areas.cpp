#include "platform/graphics/changed_areas.hpp"

#include <algorithm>
#include <cmath>

namespace flakfall::platform {

namespace {

constexpr float tile_side = 16;
// Past this share of the window, all of it is repainted.
constexpr float most_worth_keeping_around = 0.6F;

std::size_t tiles_in(float pixels) {
    return static_cast<std::size_t>(std::ceil(pixels / tile_side));
}

/// Joins an area with each that it touches, into the box around them.
void join_area(std::vector<Rect>& areas, Rect area) {
    for (auto other = areas.begin(); other != areas.end();) {
        if (!other->overlaps(area.grown(1))) {
            ++other;
            continue;
        }
        const Vec2 corner{std::min(area.corner.x, other->corner.x),
                          std::min(area.corner.y, other->corner.y)};
        area = {corner, Vec2{std::max(area.right(), other->right()),
                             std::max(area.bottom(), other->bottom())} -
                            corner};
        areas.erase(other);
        other = areas.begin();
    }
    areas.push_back(area);
}

} // namespace

void ChangedAreas::begin(Vec2 window, std::uint64_t backdrop) {
    if (window != window_) {
        forget();
    }
    window_ = window;
    columns_ = tiles_in(window.x);
    tiles_.assign(columns_ * tiles_in(window.y), backdrop);
}

void ChangedAreas::add(Rect box, std::uint64_t appearance) {
    constexpr std::uint64_t large_prime = 0x100000001b3;
    const Vec2 first = clamp(box.corner, {}, window_) / tile_side;
    const Vec2 last = clamp(box.corner + box.size, {}, window_);
    const std::size_t rows = tiles_in(last.y);
    const std::size_t columns = tiles_in(last.x);
    for (auto row = static_cast<std::size_t>(first.y); row < rows; ++row) {
        for (auto column = static_cast<std::size_t>(first.x); column < columns; ++column) {
            std::uint64_t& tile = tiles_[row * columns_ + column];
            tile = (tile ^ appearance) * large_prime;
        }
    }
}

std::vector<Rect> ChangedAreas::finish() {
    tiles_.swap(last_);
    const bool can_compare = tiles_.size() == last_.size();
    std::vector<Rect> areas;
    for (std::size_t tile = 0; can_compare && tile < tiles_.size(); ++tile) {
        if (tiles_[tile] != last_[tile]) {
            const std::size_t row = tile / columns_;
            join_area(areas, {Vec2{static_cast<float>(tile % columns_), static_cast<float>(row)} *
                                  tile_side,
                              {tile_side, tile_side}});
        }
    }
    float changed = 0;
    for (const Rect& area : areas) {
        changed += area.size.x * area.size.y;
    }
    return can_compare && changed < most_worth_keeping_around * window_.x * window_.y
               ? areas
               : std::vector{Rect{{}, window_}};
}

} // namespace flakfall::platform
