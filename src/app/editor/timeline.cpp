#include "app/editor/timeline.hpp"

#include "missions/editing/strokes.hpp"
#include "ui/widgets/frames.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace flakfall::app {
namespace {

using missions::Thing;

constexpr float ruler_height = 22;
constexpr float least_bar = 12;
constexpr float grip_width = 9; // Of the end of a selected bar, which stretches it.
constexpr int least_lanes = 5;
constexpr float least_seconds = 20;
constexpr float seconds_to_spare = 4;
constexpr float most_ruler_marks = 10;

float last_launch(const Sortie& sortie) {
    return sortie.at + sortie.interval * static_cast<float>(sortie.count - 1);
}

} // namespace

void Timeline::fit_length() {
    const std::vector<Sortie>& sorties = state_.draft().mission.sorties;
    std::map<Name, float> gone;
    for (const missions::Track& track : state_.preview.courses().tracks) {
        gone[track.sortie] =
            std::max(gone[track.sortie], state_.preview.seconds_at(track.last_tick));
    }
    ends_.clear();
    float wanted = std::max(state_.preview.length() + seconds_to_spare, state_.cursor);
    for (const Sortie& sortie : sorties) {
        ends_.push_back(std::max(last_launch(sortie), gone[sortie.name]));
        wanted = std::max(wanted, last_launch(sortie) + seconds_to_spare);
    }
    wanted = std::max(state_.preview.on_clock(wanted), least_seconds);
    if (drag_ != Drag::none && lanes_.size() == sorties.size()) {
        return;
    }
    for (const float step : {600.0F, 120.0F, 60.0F, 30.0F, 10.0F, 5.0F, 2.0F}) {
        step_ = wanted <= step * most_ruler_marks || step_ == 0 ? step : step_;
    }
    length_ = std::ceil(wanted / step_) * step_;

    // A bar takes the first row in which it, and in a small mission its tail too, overlaps no
    // other.
    const bool shows_tails = sorties.size() <= 2 * least_lanes;
    std::vector<std::vector<std::pair<float, float>>> rows;
    lanes_.clear();
    for (const Sortie& sortie : sorties) {
        const std::pair span{sortie.at, (shows_tails ? ends_[lanes_.size()] : last_launch(sortie)) +
                                            length_ / 35};
        const auto row = std::ranges::find_if(rows, [&](const auto& taken) {
            return std::ranges::none_of(taken, [&](const auto& other) {
                return other.first < span.second && span.first < other.second;
            });
        });
        lanes_.push_back(static_cast<int>(row - rows.begin()));
        (row != rows.end() ? *row : rows.emplace_back()).push_back(span);
    }
}

float Timeline::x_of(float seconds, Rect box) const {
    return box.corner.x + box.size.x * std::min(state_.preview.on_clock(seconds) / length_, 1.0F);
}

std::vector<Timeline::Bar> Timeline::bars_in(Rect box) const {
    const std::vector<Sortie>& sorties = state_.draft().mission.sorties;
    const int lanes =
        lanes_.empty() ? least_lanes : std::max(std::ranges::max(lanes_) + 1, least_lanes);
    const float pitch = (box.size.y - ruler_height - 4) / static_cast<float>(lanes);
    std::vector<Bar> bars;
    for (std::size_t index = 0; index < std::min(sorties.size(), lanes_.size()); ++index) {
        const float left = x_of(sorties[index].at, box);
        const float width = x_of(last_launch(sorties[index]), box) - left + least_bar;
        bars.push_back(
            {{{left, box.corner.y + ruler_height + 2 + pitch * static_cast<float>(lanes_[index])},
              {width, std::max(pitch * 0.82F, 1.0F)}},
             x_of(ends_[index], box)});
    }
    return bars;
}

void Timeline::paint(const ui::Canvas& canvas) const {
    const auto& [list, look, box, lit, pointed, colors] = canvas;
    list.add(Panel{box, colors.panel});
    list.add(Panel{{box.corner, {box.size.x, ruler_height}}, colors.spent.faded(0.7F)});
    const auto upright = [&, area = box, &items = list](float seconds, float from, float to,
                                                        float width, Color color) {
        items.add(Panel{
            {{x_of(seconds, area) - width / 2, area.corner.y + from}, {width, to - from}}, color});
    };
    list.add(
        Panel{{box.corner, {x_of(0, box) - box.corner.x, box.size.y}}, colors.border.faded(0.6F)});
    for (int mark = 0; static_cast<float>(mark) * step_ < length_; ++mark) {
        upright(state_.preview.seconds_at(0) + static_cast<float>(mark) * step_, 0, box.size.y, 1,
                colors.muted.faded(0.3F));
    }
    const std::vector<Bar> bars = bars_in(box);
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const bool is_selected = state_.editing.selection.contains({Thing::Kind::sortie, index});
        const Color color = is_selected ? colors.accent : colors.warning;
        const Rect& bar = bars[index].launches;
        if (is_selected || bars.size() <= 2 * least_lanes) {
            list.add(
                Panel{{bar.corner, {std::max(bars[index].end - bar.corner.x, 0.0F), bar.size.y}},
                      color.faded(0.22F)});
        }
        list.add(Panel{bar, color});
        if (is_selected) {
            list.add(Panel{{{bar.right() + 1, bar.corner.y}, {grip_width - 1, bar.size.y}},
                           colors.text});
        }
    }
    for (const missions::Crossing& crossing : state_.preview.courses().crossings) {
        upright(state_.preview.seconds_at(crossing.tick), ruler_height - 6, ruler_height, 3,
                colors.reward);
    }
    if (state_.shows_shots) {
        const missions::Attempt& shots = state_.editing.last_try();
        for (std::size_t tick = 0; tick < shots.size(); ++tick) {
            if (shots[tick].best_turret || shots[tick].turrets != 0 || shots[tick].special) {
                upright(state_.preview.seconds_at(static_cast<std::int64_t>(tick)), box.size.y - 8,
                        box.size.y, 2, colors.text);
            }
        }
    }
    if (drag_ == Drag::box) {
        list.add(Panel{Rect::around(mix(start_, pointer_, 0.5F), {std::abs(pointer_.x - start_.x),
                                                                  std::abs(pointer_.y - start_.y)}),
                       colors.accent.faded(0.2F)});
    }
    upright(state_.cursor, 0, box.size.y, 2, colors.text);
    upright(state_.cursor, 0, 7, 10, colors.text);
}

void Timeline::press(const ui::Grip& grip) {
    state_.is_running = false;
    state_.editing.end_gesture();
    before_ = state_.draft();
    start_ = grip.point;
    has_moved_ = false;
    drag_ = state_.is_shift_held() ? Drag::box : Drag::cursor;
    const std::vector<Bar> bars = bars_in(grip.box);
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const Rect& bar = bars[index].launches;
        const bool is_selected = state_.editing.selection.contains({Thing::Kind::sortie, index});
        const bool on_end =
            is_selected &&
            Rect{{bar.right(), bar.corner.y}, {grip_width + 2, bar.size.y}}.contains(grip.point);
        if (on_end || bar.grown(1).contains(grip.point)) {
            held_ = index;
            drag_ = on_end ? Drag::bar_end : Drag::bars;
            state_.click_on({Thing::Kind::sortie, index});
            state_.tab = EditorTab::attack;
            return;
        }
    }
}

void Timeline::grip(const ui::Grip& grip) {
    pointer_ = clamp(grip.point, grip.box.corner, grip.box.corner + grip.box.size);
    if (grip.phase == ui::Grip::Phase::pressed) {
        press(grip);
    }
    missions::Editing& editing = state_.editing;
    const float seconds_a_unit = length_ / grip.box.size.x;
    const float moved =
        missions::snapped((grip.point.x - start_.x) * seconds_a_unit, state_.time_step());
    has_moved_ = has_moved_ || std::abs(grip.point.x - start_.x) > 3;
    if (drag_ == Drag::cursor) {
        state_.cursor =
            std::clamp(missions::snapped((pointer_.x - x_of(0, grip.box)) * seconds_a_unit,
                                         state_.time_step()),
                       0.0F, missions::latest_sortie);
    } else if (has_moved_ && (drag_ == Drag::bars || drag_ == Drag::bar_end)) {
        editing.change("timeline", [&](missions::Draft& draft) {
            draft = before_;
            Sortie& sortie = draft.mission.sorties[held_];
            if (drag_ == Drag::bars) {
                missions::delay_sorties(draft, editing.selection, moved);
            } else {
                missions::spread_in_time(sortie, last_launch(sortie) - sortie.at + moved);
            }
        });
    }
    if (grip.phase != ui::Grip::Phase::released) {
        return;
    }
    const std::vector<Bar> bars = bars_in(grip.box);
    for (std::size_t index = 0; drag_ == Drag::box && index < bars.size(); ++index) {
        if (Rect::around(mix(start_, pointer_, 0.5F),
                         {std::abs(pointer_.x - start_.x), std::abs(pointer_.y - start_.y)})
                .overlaps(bars[index].launches)) {
            editing.selection.insert({Thing::Kind::sortie, index});
        }
    }
    drag_ = Drag::none;
    editing.end_gesture();
}

ui::Widget Timeline::describe() {
    fit_length();
    const text::Translator say = state_.translator();
    ui::Widget numbers = ui::row().height(ruler_height);
    for (int mark = 0; static_cast<float>(mark) * step_ < length_; ++mark) {
        numbers.add(
            ui::line(say.number(mark * whole(step_)), {12}, state_.colors().text.faded(0.75F))
                .padding(7, 0)
                .width(1)
                .grow());
    }
    return ui::column(std::move(numbers))
        .named("timeline")
        .with_help(say(
            "Drag to see any moment: new sorties start there. Drag a bar to move it in time, and its white end to make a stream."_t))
        .on_grip([this](const ui::Grip& step) { grip(step); })
        .painted([this](const ui::Canvas& canvas) { paint(canvas); });
}

} // namespace flakfall::app
