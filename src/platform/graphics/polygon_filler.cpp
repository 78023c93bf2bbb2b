#include "platform/graphics/polygon_filler.hpp"

#include "platform/graphics/pixels.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace flakfall::platform {
namespace {

constexpr int pixels_of_one_color = 8;

/// An insertion sort, as a row is crossed by only a few edges.
template <typename Item>
void sort_few(std::vector<Item>& items) {
    for (std::size_t next = 1; next < items.size(); ++next) {
        for (std::size_t at = next; at > 0 && items[at] < items[at - 1]; --at) {
            std::swap(items[at], items[at - 1]);
        }
    }
}

} // namespace

void PolygonFiller::list_edges(std::span<const Vec2> corners, float left) {
    constexpr float least_height = 1e-4F;
    edges_.clear();
    Vec2 pen = corners.back();
    for (const Vec2 corner : corners) {
        const Vec2 way = corner - pen;
        const bool descends = way.y > 0;
        if (std::abs(way.y) > least_height && std::isfinite(way.x + way.y)) {
            edges_.push_back({(descends ? pen : corner) - Vec2{left, 0}, std::max(pen.y, corner.y),
                              way.x / way.y, descends ? 1.0F : -1.0F});
        }
        pen = corner;
    }
    std::ranges::sort(edges_, {}, [](const Edge& edge) { return edge.top.y; });
}

void PolygonFiller::cross_row(const Edge& edge, float y, float width) {
    const float top = std::max(y, edge.top.y);
    const float height = std::min(y + 1, edge.bottom) - top;
    if (height <= 0) {
        return;
    }
    const float enters = edge.top.x + (top - edge.top.y) * edge.slope;
    const float left = enters + std::min(height * edge.slope, 0.0F);
    const float run = std::abs(height * edge.slope);
    const float start = std::clamp(left, 0.0F, width);
    const float end = std::clamp(left + run, 0.0F, width);
    auto column = static_cast<int>(start);
    const int first = column;
    const auto deposit = [&](float share, float middle) {
        const float cover = share * height * edge.winding;
        const float beyond = cover * (middle - static_cast<float>(column));
        changes_[static_cast<std::size_t>(column)] += cover - beyond;
        changes_[static_cast<std::size_t>(column) + 1] += beyond;
    };
    if (start == end || (left >= 0 && left + run <= static_cast<float>(column + 1))) {
        deposit(1, (start + end) / 2);
        ++column;
    } else {
        deposit((start - left) / run, start); // What lies left of the row covers all of it.
        for (float from = start; from < end; ++column) {
            const float to = std::min(static_cast<float>(column + 1), end);
            deposit((to - from) / run, (from + to) / 2);
            from = to;
        }
    }
    changed_.emplace_back(first, column + 1);
}

template <typename Visit>
void PolygonFiller::take_runs(int width, Visit visit) {
    sort_few(changed_);
    float coverage = 0;
    int x = 0;
    for (const auto& [first, end] : changed_) {
        if (x < first) {
            visit(x, first - x, coverage);
            x = first;
        }
        for (; x < end; ++x) {
            coverage += std::exchange(changes_[static_cast<std::size_t>(x)], 0.0F);
            if (x < width) {
                visit(x, 1, coverage);
            }
        }
    }
    changed_.clear();
}

template <typename Visit>
void PolygonFiller::take_rough_runs(float y, int width, Visit visit) {
    const float middle = y + 0.5F;
    columns_.clear();
    for (const Edge& edge : crossing_) {
        if (edge.top.y <= middle && middle < edge.bottom) {
            const float x = edge.top.x + (middle - edge.top.y) * edge.slope + 0.5F;
            columns_.push_back(static_cast<int>(std::clamp(x, 0.0F, static_cast<float>(width))));
        }
    }
    sort_few(columns_);
    for (std::size_t left = 0; left + 1 < columns_.size(); left += 2) {
        visit(columns_[left], columns_[left + 1] - columns_[left], 1.0F);
    }
}

void PolygonFiller::fill(SDL_Surface& surface, const SDL_Rect& clip, std::span<const Vec2> corners,
                         const Gradient& paint) {
    list_edges(corners, static_cast<float>(clip.x));
    if (edges_.empty()) {
        return;
    }
    changes_.resize(std::max(changes_.size(), static_cast<std::size_t>(clip.w) + 2));
    crossing_.clear();
    const bool is_even = paint.color == paint.end_color;
    const Vec2 way = paint.to - paint.from;
    const Vec2 rate = way / std::max(dot(way, way), 1.0F);
    const Pigment first{surface, paint.color};
    const Pigment last{surface, paint.end_color};
    auto next = edges_.begin();
    for (int y = std::max(whole(next->top.y - 0.5F), clip.y);
         y < clip.y + clip.h && (next != edges_.end() || !crossing_.empty()); ++y) {
        const auto top = static_cast<float>(y);
        for (; next != edges_.end() && next->top.y < top + 1; ++next) {
            crossing_.push_back(*next);
        }
        Pixel* const row = row_of(surface, y) + clip.x;
        const auto paint_run = [&](int x, int length, float coverage) {
            const auto cover =
                static_cast<Weight>(std::min(std::abs(coverage), 1.0F) * full_weight + 0.4F);
            if (is_even) {
                lay_over({row + x, static_cast<std::size_t>(length)}, first, cover, paint.blend);
                return;
            }
            for (const int end = x + length; x < end; x += pixels_of_one_color) {
                const int count = std::min(pixels_of_one_color, end - x);
                const Vec2 middle{static_cast<float>(clip.x + x) + static_cast<float>(count) / 2,
                                  top + 0.5F};
                lay_over({row + x, static_cast<std::size_t>(count)},
                         first.toward(last, weight_of(dot(middle - paint.from, rate))), cover,
                         paint.blend);
            }
        };
        if (paint.is_rough) {
            take_rough_runs(top, clip.w, paint_run);
        } else {
            for (const Edge& edge : crossing_) {
                cross_row(edge, top, static_cast<float>(clip.w));
            }
            take_runs(clip.w, paint_run);
        }
        std::erase_if(crossing_, [&](const Edge& edge) { return edge.bottom <= top + 1; });
    }
}

} // namespace flakfall::platform
