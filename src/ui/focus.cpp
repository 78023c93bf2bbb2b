#include "ui/focus.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace flakfall::ui {
namespace {

bool share_a_row(Rect one, Rect other) {
    return std::abs(one.centre().y - other.centre().y) < std::min(one.size.y, other.size.y) / 2;
}

BoxIndex scroller_of(const Boxes& boxes, std::size_t index) {
    return closest(boxes, index, [](const Box& box) { return box.widget->shape.scrolls; });
}

std::vector<std::size_t> stops_in_row_of(const Boxes& boxes, std::size_t index) {
    std::vector<std::size_t> stops = focus_stops(boxes);
    std::erase_if(stops, [&](std::size_t stop) {
        return !share_a_row(boxes[stop].rect, boxes[index].rect) ||
               boxes[stop].is_hidden != boxes[index].is_hidden;
    });
    return stops;
}

} // namespace

std::vector<std::size_t> focus_stops(const Boxes& boxes) {
    const bool has_choices =
        std::ranges::any_of(boxes, [](const Box& box) { return box.widget->does.is_chosen; });
    std::vector<std::size_t> stops;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Behaviour& does = boxes[index].widget->does;
        if (has_choices ? does.choose != nullptr : does.takes_focus) {
            stops.push_back(index);
        }
    }
    return stops;
}

BoxIndex neighbour(const Boxes& boxes, std::size_t from, Nudge way) {
    const std::vector<std::size_t> own_row = stops_in_row_of(boxes, from);
    const BoxIndex scroller = scroller_of(boxes, from);
    BoxIndex best;
    std::array<float, 3> best_rank{};
    const std::vector<std::size_t> all = focus_stops(boxes);
    for (const std::size_t stop : way.down != 0 ? all : own_row) {
        const Vec2 gap = boxes[stop].rect.centre() - boxes[from].rect.centre();
        const bool is_in_same_list = scroller_of(boxes, stop) == scroller;
        const bool lies_that_way = way.down != 0
                                       ? gap.y * static_cast<float>(way.down) > 0 &&
                                             !share_a_row(boxes[stop].rect, boxes[from].rect)
                                       : gap.x * static_cast<float>(way.across) > 0;
        // A list is gone through to its end first. From a row of one, the next row is entered at
        // its beginning.
        const std::array rank{scroller && !is_in_same_list ? 1.0F : 0.0F,
                              way.down != 0 ? std::round(std::abs(gap.y)) : 0,
                              own_row.size() > 1 ? std::abs(gap.x) : gap.x};
        if (lies_that_way && (is_in_same_list || !boxes[stop].is_hidden) &&
            (!best || rank < best_rank)) {
            best = stop;
            best_rank = rank;
        }
    }
    return best;
}

std::size_t far_stop(const Boxes& boxes, std::size_t from, Nudge way) {
    if (way.down != 0) {
        const std::vector<std::size_t> stops = focus_stops(boxes);
        return way.down > 0 ? stops.front() : stops_in_row_of(boxes, stops.back()).front();
    }
    const std::vector<std::size_t> own_row = stops_in_row_of(boxes, from);
    return way.across > 0 ? own_row.front() : own_row.back();
}

BoxIndex target_at(const Boxes& boxes, Vec2 point) {
    for (std::size_t index = boxes.size(); index-- > 0;) {
        const Box& box = boxes[index];
        if (box.widget->is_target() && box.shows(point)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace flakfall::ui
