#include "ui/interface.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::ui {
namespace {

constexpr float scroll_bar_reach = 5; // How far beside a scroll bar a click still takes it.

} // namespace

/// Moves the focus with the pointer. A mouse sends many moves a frame, so the boxes are those of
/// the last frame.
void Interface::point() {
    if (boxes_.empty()) {
        refresh();
    }
    is_pointing_ = true;
    if (is_dragging_) {
        drag(Grip::Phase::moved);
        return;
    }
    const std::vector<std::size_t> stops = focus_stops(boxes_);
    const BoxIndex stop = closest(boxes_, pointed(), [&](const Box& box) {
        return std::ranges::binary_search(stops, static_cast<std::size_t>(&box - boxes_.data()));
    });
    if (stop && (!does(*stop).choose || does(*stop).chosen_by_pointing)) {
        give_focus(*stop);
    }
}

bool Interface::begin_click(bool is_double) {
    refresh();
    is_dragging_ = false;
    const std::size_t cues = ui_.cues.size();
    point();
    ui_.cues.resize(cues); // The click has a sound of its own.
    refresh();
    const std::string first_click = std::exchange(clicked_id_, {});
    const auto bar = std::ranges::find_if(boxes_, [&](const Box& box) {
        return box.has_scroll_bar() &&
               box.scroll_track().grown(scroll_bar_reach).contains(pointer());
    });
    const BoxIndex target = bar != boxes_.end() ? BoxIndex{bar - boxes_.begin()} : pointed();
    held_id_.clear();
    if (!target) {
        return false;
    }
    const Behaviour& own = does(*target);
    const bool drags = own.drag || own.grip || bar != boxes_.end();
    if (!is_waiting_ && (!is_double || (own.id == first_click && (own.repeats || drags)))) {
        held_id_ = clicked_id_ = own.id;
        is_dragging_ = drags;
        drag(Grip::Phase::pressed);
    }
    return true;
}

bool Interface::end_click() {
    drag(Grip::Phase::released);
    const std::string held = std::exchange(held_id_, {});
    if (held.empty() || std::exchange(is_dragging_, false)) {
        return !held.empty();
    }
    refresh();
    if (const BoxIndex target = target_at(boxes_, pointer()); target && does(*target).id == held) {
        if (does(*target).choose && !does(*target).is_chosen) {
            give_focus(*target);
        } else {
            run(does(*target).press, does(*target).sound);
        }
    }
    return true;
}

void Interface::drag(Grip::Phase phase) {
    const BoxIndex held = is_dragging_ ? find(held_id_) : std::nullopt;
    if (!held) {
        return;
    }
    const Box& box = boxes_[*held];
    if (const auto grip = box.widget->does.grip) {
        grip({phase, pointer(), box.rect});
        return;
    }
    if (phase == Grip::Phase::released) {
        return;
    }
    if (const auto slide = box.widget->does.drag) {
        slide(clamp01((pointer().x - box.rect.corner.x) / box.rect.size.x));
        return;
    }
    const float share = clamp01((pointer().y - box.rect.corner.y) / box.rect.size.y);
    scrolls_[held_id_].offset = share * box.overflow;
    const float first =
        share * static_cast<float>(box.widget->children.size()) - static_cast<float>(box.shown) / 2;
    scrolls_[held_id_].first = static_cast<std::size_t>(std::lround(std::max(first, 0.0F)));
}

/// Scrolls the list under the pointer, or else the one with the focus. With nothing to scroll, the
/// wheel moves the focus.
bool Interface::turn_wheel(int direction) {
    refresh();
    const auto under_pointer = std::find_if(boxes_.rbegin(), boxes_.rend(), [&](const Box& box) {
        return box.has_scroll_bar() && box.rect.contains(pointer());
    });
    const BoxIndex list = under_pointer != boxes_.rend()
                              ? BoxIndex{boxes_.rend() - under_pointer - 1}
                              : closest(boxes_, focus_, std::mem_fn(&Box::has_scroll_bar));
    if (!list) {
        return focus_ && step({0, direction});
    }
    scrolls_[does(*list).id].offset += static_cast<float>(direction) * least_target;
    constexpr std::size_t notches_a_page = 8;
    const std::size_t rows = std::max<std::size_t>(boxes_[*list].shown / notches_a_page, 1);
    std::size_t& first = scrolls_[does(*list).id].first;
    first = direction > 0 ? first + rows : first - std::min(first, rows);
    refresh();
    for (std::size_t row = 0; row < rows && focus_ && boxes_[*focus_].is_hidden; ++row) {
        step({0, direction});
        refresh();
    }
    return true;
}

} // namespace flakfall::ui
