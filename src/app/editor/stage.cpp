#include "app/editor/stage.hpp"

#include "app/editor/stage_marks.hpp"
#include "missions/editing/strokes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace flakfall::app {
namespace {

using missions::Thing;

constexpr float stage_margin =
    26;                          // Room around the field for the handles of what starts outside it.
constexpr float least_drag = 10; // In the field's units, as is the next.
constexpr float crossing_mark_reach = 22;

Rect box_between(Vec2 one, Vec2 other) {
    return Rect::around(mix(one, other, 0.5F),
                        {std::abs(one.x - other.x), std::abs(one.y - other.y)});
}

} // namespace

Viewport Stage::viewport() const {
    return {state_.draft().field, box_.grown(-stage_margin)};
}

std::optional<Vec2> Stage::pointer() const {
    const Vec2 point = state_.ui.sheet().from_pixels(state_.ui.pointer);
    return box_.contains(point) ? std::optional{viewport().to_sheet(point)} : std::nullopt;
}

ui::Widget Stage::describe() {
    return ui::stack(ui::filler().named("field"))
        .padding(stage_margin, stage_margin)
        .named("stage")
        .on_grip([this](const ui::Grip& step) { grip(step); })
        .painted([this](const ui::Canvas& canvas) {
            box_ = canvas.box;
            paint(canvas);
        });
}

void Stage::paint(const ui::Canvas& canvas) const {
    const StagePen pen{canvas, viewport()};
    draw_stage_marks(pen, state_, drag_ == Drag::none ? pointer() : std::nullopt);
    const Color color = canvas.colors.accent;
    if (drag_ == Drag::box) {
        const Vec2 one = stroke_.front();
        const Vec2 other = stroke_.back();
        pen.outline(std::array{one, Vec2{other.x, one.y}, other, Vec2{one.x, other.y}}, 1.5F,
                    color);
    } else if (drag_ == Drag::land) {
        const std::optional<Land> land =
            missions::land_from_stroke(before_, stroke_, state_.grid());
        pen.outline(land ? std::span{land->points.begin(), land->points.size()}
                         : std::span<const Vec2>{stroke_},
                    2, color);
    }
}

const missions::Crossing* Stage::crossing_at(Vec2 point) const {
    const missions::Crossing* nearest = nullptr;
    const auto time_to = [&](const missions::Crossing& crossing) {
        return std::abs(state_.preview.seconds_at(crossing.tick) - state_.cursor);
    };
    for (const missions::Crossing& crossing : state_.preview.courses().crossings) {
        if (distance(crossing.at, point) < crossing_mark_reach &&
            (nearest == nullptr || time_to(crossing) < time_to(*nearest))) {
            nearest = &crossing;
        }
    }
    return nearest;
}

std::string Stage::help() const {
    const text::Translator say = state_.translator();
    const std::optional<Vec2> point = drag_ == Drag::none ? pointer() : std::nullopt;
    if (const std::optional<Handle> handle = point ? handle_at(state_, *point) : std::nullopt) {
        return say(help_for(*handle));
    }
    const missions::Crossing* crossing = point ? crossing_at(*point) : nullptr;
    return crossing == nullptr
               ? ""
               : say("{count} threats meet here at {seconds} s, so one blast can catch them. Click to see that moment."_t
                         .or_one("A threat passes here at {seconds} s."),
                     {{"count", crossing->tracks.size()},
                      {"seconds", say.decimal(to_seconds(static_cast<int>(crossing->tick)), 1)}});
}

bool Stage::is_shaping_land() const {
    return (drag_ == Drag::handle || drag_ == Drag::things) &&
           !missions::selected(state_.editing.selection, Thing::Kind::land).empty();
}

void Stage::right_click() {
    const std::optional<Vec2> point = drag_ == Drag::none ? pointer() : std::nullopt;
    const std::optional<Handle> handle = point ? handle_at(state_, *point) : std::nullopt;
    if (handle && handle->kind == Handle::Kind::corner &&
        state_.draft().place.land[handle->thing.index].points.size() > 3) {
        state_.editing.change("", [&](missions::Draft& draft) {
            Land& land = draft.place.land[handle->thing.index];
            land.points.erase(land.points.begin() + handle->corner);
            measure_land(land);
            missions::settle_posts(draft);
        });
    }
}

void Stage::grip(const ui::Grip& grip) {
    box_ = grip.box;
    const Vec2 point = viewport().to_sheet(clamp(grip.point, box_.corner, box_.corner + box_.size));
    if (grip.phase == ui::Grip::Phase::pressed) {
        press(point);
    } else if (grip.phase == ui::Grip::Phase::moved) {
        move(point);
    } else {
        release(point);
    }
}

void Stage::press(Vec2 point) {
    state_.is_running = false;
    state_.editing.end_gesture();
    drag_ = Drag::undecided;
    before_ = state_.draft();
    stroke_ = {point};
    handle_ = handle_at(state_, point);
    thing_ = handle_ ? handle_->thing : thing_at(state_, point);
    was_selected_ = thing_ && state_.editing.selection.contains(*thing_);
}

/// A drag from a handle moves it. So does one from what is selected, except that on the tab for
/// sorties a drag from anywhere else draws one.
Stage::Drag Stage::decide() const {
    const bool is_one_of_several = was_selected_ && state_.editing.selection.size() > 1;
    if (handle_) {
        return handle_->kind == Handle::Kind::post || is_one_of_several ? Drag::things
                                                                        : Drag::handle;
    }
    if (state_.is_shift_held() ||
        std::min(stroke_.front().y, stroke_.back().y) > state_.draft().ground + least_drag) {
        return Drag::box;
    }
    if (was_selected_ && (is_one_of_several || state_.tab != EditorTab::attack ||
                          thing_->kind == Thing::Kind::land)) {
        return Drag::things;
    }
    const missions::Draft& draft = state_.draft();
    return state_.tab == EditorTab::attack && draft.mission.sorties.size() < missions::most_sorties
               ? Drag::sortie
           : state_.tab == EditorTab::place && draft.place.land.size() < most_land_shapes
               ? Drag::land
               : Drag::box;
}

void Stage::move(Vec2 point) {
    const Vec2 start = stroke_.front();
    stroke_.push_back(point);
    missions::Editing& editing = state_.editing;
    if (drag_ == Drag::undecided && distance(start, point) >= least_drag) {
        drag_ = decide();
        if (handle_ && !was_selected_) {
            editing.selection = {handle_->thing};
        }
    }
    if (drag_ != Drag::handle && drag_ != Drag::things && drag_ != Drag::sortie) {
        return;
    }
    const float grid = state_.grid();
    editing.change("stage", [&](missions::Draft& draft) {
        draft = before_;
        if (drag_ == Drag::handle) {
            drag_handle(state_, handle_.value(), point, draft);
        } else if (drag_ == Drag::things) {
            missions::move_things(draft, editing.selection,
                                  {missions::snapped(point.x - start.x, grid),
                                   missions::snapped(point.y - start.y, grid)});
        } else {
            std::vector<Sortie>& sorties = draft.mission.sorties;
            Sortie sortie{.prefab = state_.threat,
                          .at = missions::snapped(state_.cursor, state_.time_step()),
                          .name = missions::unused_key(sorties, editing.names.spell(state_.threat),
                                                       editing.names)};
            missions::aim_along(state_.rules(), draft, sortie, start, point, grid);
            editing.selection = {{Thing::Kind::sortie, sorties.size()}};
            sorties.push_back(sortie);
        }
    });
}

void Stage::select_within(Rect box) {
    missions::Selection& selection = state_.editing.selection;
    const missions::Draft& draft = state_.draft();
    selection = state_.is_shift_held() ? selection : missions::Selection{};
    for (const Handle& handle : handles_of(state_)) {
        if (box.contains(handle.at)) {
            selection.insert(handle.thing);
        }
    }
    for (std::size_t index = 0; index < draft.place.land.size(); ++index) {
        if (std::ranges::all_of(draft.place.land[index].points,
                                [&](Vec2 corner) { return box.contains(corner); })) {
            selection.insert({Thing::Kind::land, index});
        }
    }
}

void Stage::release(Vec2 point) {
    missions::Editing& editing = state_.editing;
    const Drag ended = std::exchange(drag_, Drag::none);
    editing.end_gesture();
    if (ended == Drag::box) {
        select_within(box_between(stroke_.front(), point));
    } else if (std::optional<Land> land =
                   ended == Drag::land ? missions::land_from_stroke(before_, stroke_, state_.grid())
                                       : std::nullopt) {
        editing.change("", [&](missions::Draft& draft) {
            land->name = missions::unused_key(draft.place.land, "rock", editing.names);
            editing.selection = {{Thing::Kind::land, draft.place.land.size()}};
            draft.place.land.push_back(*land);
            missions::settle_posts(draft);
        });
    } else if (ended != Drag::undecided) {
        return;
    } else if (const missions::Crossing* crossing = handle_ ? nullptr : crossing_at(point)) {
        state_.cursor = state_.preview.seconds_at(crossing->tick);
    } else if (thing_) {
        editing.selection = state_.is_shift_held() ? editing.selection : missions::Selection{};
        state_.click_on(*thing_);
        state_.tab = thing_->kind == Thing::Kind::sortie ? EditorTab::attack
                     : thing_->kind == Thing::Kind::land ? EditorTab::place
                                                         : EditorTab::defence;
    } else if (!state_.is_shift_held()) {
        editing.selection.clear();
    }
}

} // namespace flakfall::app
