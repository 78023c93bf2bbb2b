#include "ui/interface.hpp"

#include "core/clock.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

namespace flakfall::ui {
namespace {

/// Seconds for which widgets must be seen before a wait for calm can end.
constexpr double seconds_to_notice_widgets = 0.3;
constexpr float tip_margin = 8;

std::string first_words(const Widget& widget) {
    std::string words = widget.text ? widget.text->words : "";
    for (auto child = widget.children.begin(); words.empty() && child != widget.children.end();
         ++child) {
        words = first_words(*child);
    }
    return words;
}

/// Gives an id to each widget whose state is kept. Equal ids are told apart by their order.
void name_widgets(Widget& widget, std::unordered_map<std::string, int>& uses) {
    if (std::string& id = widget.does.id; widget.is_target() || widget.shape.scrolls) {
        id = id.empty() ? first_words(widget) + '#' : id;
        if (const int earlier = uses[id]++; earlier > 0) {
            id += std::to_string(earlier);
        }
    }
    for (Widget& child : widget.children) {
        name_widgets(child, uses);
    }
}

/// Puts a tip above or below its owner, on the side toward the middle of the sheet.
Rect place_for_tip(Vec2 size, Rect owner, Vec2 sheet) {
    const float x = std::min(owner.centre().x - size.x / 2, sheet.x - tip_margin - size.x);
    return {{std::max(x, tip_margin), owner.corner.y < sheet.y / 2
                                          ? owner.bottom() + tip_margin
                                          : owner.corner.y - tip_margin - size.y},
            size};
}

void draw_scroll_bar(DrawList& list, const Palette& colors, const Box& box) {
    const Rect track = box.scroll_track();
    const float whole = box.overflow > 0 ? box.rect.size.y + box.overflow
                                         : static_cast<float>(box.widget->children.size());
    const float before = box.overflow > 0 ? box.offset : static_cast<float>(box.first_shown);
    const float shown = box.overflow > 0 ? box.rect.size.y : static_cast<float>(box.shown);
    list.add(Panel{track, colors.spent});
    list.add(Panel{{track.corner + Vec2{0, track.size.y * before / whole},
                    {track.size.x, std::max(track.size.y * shown / whole, 4.0F)}},
                   colors.accent});
}

} // namespace

void Interface::place() {
    Sheet sheet = ui_.sheet();
    boxes_.clear();
    lay_out(root_, {{}, sheet.size()}, sheet, scrolls_, boxes_);
}

void Interface::build() {
    root_ = describe_();
    if (ui_.is_small()) {
        Sheet sheet = ui_.sheet();
        fit_to_small_window(root_, sheet.size().x, sheet);
    }
    std::unordered_map<std::string, int> uses;
    name_widgets(root_, uses);
    place();
    settle_focus();
}

/// Finds the widget with the focus among new boxes, and scrolls to it if it has just got the focus.
void Interface::settle_focus() {
    const std::vector<std::size_t> stops = focus_stops(boxes_);
    const auto stop_that = [&](auto passes) {
        const auto found =
            std::ranges::find_if(stops, [&](std::size_t stop) { return passes(does(stop)); });
        return found != stops.end() ? BoxIndex{*found} : std::nullopt;
    };
    focus_.reset();
    if (focus_needs_pointing && is_pointing_) {
        focus_ = closest(boxes_, target_at(boxes_, pointer()),
                         [](const Box& box) { return box.widget->does.takes_focus; });
    } else {
        for (const BoxIndex wanted :
             {stop_that([](const Behaviour& one) { return one.is_chosen; }),
              stop_that([&](const Behaviour& one) { return one.id == focus_id_; }),
              stop_that([](const Behaviour& one) { return one.has_first_focus; }),
              stop_that([](const Behaviour&) { return true; })}) {
            focus_ = focus_ ? focus_ : wanted;
        }
    }
    focus_id_ = focus_ ? does(*focus_).id : "";
    if (std::exchange(revealed_id_, focus_id_) == focus_id_ || !focus_) {
        return;
    }
    if (const Box& box = boxes_[*focus_]; box.view && !is_pointing_ && !box.is_hidden) {
        scrolls_["panned"].offset += std::max(box.rect.bottom() - box.view->bottom(), 0.0F) -
                                     std::max(box.view->corner.y - box.rect.corner.y, 0.0F);
        place();
    } else if (box.is_hidden) {
        const Box& row = boxes_[*closest(boxes_, focus_, [&](const Box& around) {
            return boxes_[*around.parent].widget->shape.scrolls;
        })];
        scrolls_[does(*row.parent).id].reveal = row.place;
        place();
    }
}

const Boxes& Interface::refresh() {
    build();
    BoxIndex helper =
        closest(boxes_, pointed(), [](const Box& box) { return !box.widget->does.help.empty(); });
    helper = helper ? helper : focus_;
    if (const std::string help = helper ? does(*helper).help : ""; help != help_) {
        help_ = help;
        build();
    }
    if (const BoxIndex owner = focus_needs_pointing && !ui_.uses_fingers() ? focus_ : pointed();
        owner && !boxes_[*owner].widget->tip.empty()) {
        Sheet sheet = ui_.sheet();
        const Widget& tip = boxes_[*owner].widget->tip.front();
        const Vec2 size = wanted_size(tip, sheet.size().x - 2 * tip_margin, sheet);
        lay_out(tip, place_for_tip(size, boxes_[*owner].rect, sheet.size()), sheet, scrolls_,
                boxes_);
    }
    return boxes_;
}

BoxIndex Interface::find(const std::string& id) const {
    const auto found =
        std::ranges::find_if(boxes_, [&](const Box& box) { return box.widget->does.id == id; });
    return id.empty() || found == boxes_.end() ? std::nullopt : BoxIndex{found - boxes_.begin()};
}

std::optional<Rect> Interface::place_of(const std::string& id) const {
    const BoxIndex found = find(id);
    return found ? std::optional{ui_.sheet().to_overlay(boxes_[*found].rect)} : std::nullopt;
}

BoxIndex Interface::pointed() const {
    return ui_.shows_keys() || (finger_ && finger_->is_swiping) ? std::nullopt
                                                                : target_at(boxes_, pointer());
}

/// The focus is lit. Beside a choice, so is the button of the confirm key. A target that cannot
/// take the focus is lit by pointing.
bool Interface::is_lit(std::size_t index, BoxIndex under_pointer) const {
    const Behaviour& own = does(index);
    const bool is_choosing = focus_ && does(*focus_).choose;
    if (own.choose || (own.takes_focus && !is_choosing)) {
        return index == focus_;
    }
    return index == under_pointer ||
           (is_choosing && own.press &&
            std::ranges::count(own.shortcuts, confirm_key, &Shortcut::hotkey) > 0);
}

void Interface::draw_box(DrawList& overlay, const Box& box, bool is_lit, bool is_pointed) {
    Sheet sheet = ui_.sheet();
    const Widget& widget = *box.widget;
    Canvas canvas{overlay, ui_.look(), box.rect, is_lit, is_pointed};
    if (widget.paint) {
        widget.paint(canvas);
    }
    if (widget.text) {
        canvas.box = Rect::around(box.rect.centre(), box.rect.size - widget.shape.padding * 2);
        if (const std::optional<Rect> caret = draw_lines(canvas, *widget.text, box.text, sheet)) {
            ui_.caret = sheet.to_overlay(*caret);
        }
    }
}

void Interface::draw(DrawList& overlay) {
    refresh();
    const Sheet sheet = ui_.sheet();
    const std::size_t first_item = overlay.items.size();
    const BoxIndex under_pointer = pointed();
    std::vector<bool> lit;
    std::vector<bool> is_pointed;
    std::vector<bool> is_over; // Bars and tips.
    for (const Box& box : boxes_) {
        const std::size_t index = lit.size();
        lit.push_back(is_lit(index, under_pointer) || (box.parent && lit[*box.parent]));
        is_pointed.push_back(index == under_pointer ||
                             (box.parent && !box.widget->is_target() && is_pointed[*box.parent]));
        is_over.push_back(box.widget->shape.is_bar ||
                          (box.parent ? is_over[*box.parent] : index > 0));
    }
    for (const bool over : {false, true}) {
        for (std::size_t index = 0; index < boxes_.size(); ++index) {
            if (const Box& box = boxes_[index]; is_over[index] == over && !box.is_hidden &&
                                                (!box.view || box.view->overlaps(box.rect))) {
                draw_box(overlay, box, lit[index], is_pointed[index]);
            }
        }
        for (const Box& box : over ? std::span<const Box>{} : boxes_) {
            if (!box.is_hidden && box.has_scroll_bar()) {
                draw_scroll_bar(overlay, ui_.look().colors, box);
            }
        }
    }
    for (DrawItem& item : std::span{overlay.items}.subspan(first_item)) {
        sheet.to_overlay(item);
    }
}

/// Takes a copy of the action, which may cause the widgets to be made anew.
void Interface::run(Action action, Sound sound) {
    if (is_waiting_ || !action) {
        return;
    }
    if (sound != nullptr) {
        ui_.play(ui_.look().sounds.*sound);
    }
    action();
}

void Interface::give_focus(std::size_t index) {
    if (index == focus_) {
        return;
    }
    ui_.play(ui_.look().sounds.menu_move);
    focus_id_ = does(index).id;
    focus_ = index;
    if (const Action choose = does(index).choose) {
        choose();
    }
}

/// Moves the focus one stop, unless its widget uses the arrow. Returns whether either happened.
bool Interface::step(Nudge way) {
    if (const auto arrow = does(*focus_).arrow; arrow && arrow(way)) {
        return true;
    }
    const BoxIndex next = neighbour(boxes_, *focus_, way);
    if (next) {
        give_focus(*next);
    }
    return next.has_value();
}

void Interface::move(Nudge way) {
    refresh();
    is_pointing_ = false;
    if (!focus_ || step(way)) {
        return;
    }
    for (BoxIndex around = boxes_[*focus_].parent; around; around = boxes_[*around].parent) {
        if (const auto arrow = does(*around).arrow; arrow && arrow(way)) {
            return;
        }
    }
    if (!does(*focus_).choose || way.across != 0) {
        give_focus(far_stop(boxes_, *focus_, way));
    }
}

void Interface::confirm() {
    refresh();
    press(std::string{focus_id_}); // A copy, as the refresh may change the focus.
}

void Interface::press(const std::string& id) {
    refresh();
    if (const BoxIndex found = find(id)) {
        run(does(*found).press, does(*found).sound);
    }
}

bool Interface::handle_key(const platform::WindowEvent& event) {
    if (confirm_key.is_pressed_in(event) && focus_ && does(*focus_).press) {
        confirm();
        return true;
    }
    for (const Box& box : boxes_) {
        for (const Shortcut& shortcut : box.widget->does.shortcuts) {
            if (shortcut.hotkey.is_pressed_in(event)) {
                run(shortcut.press, shortcut.sound);
                return true;
            }
        }
    }
    const std::vector<std::size_t> stops = focus_stops(boxes_);
    if (const Nudge way = nudge_in(event); way && !stops.empty()) {
        move(way);
        return true;
    }
    if (is_press(event, platform::Key::tab) && focus_) {
        const auto now =
            static_cast<std::size_t>(std::ranges::find(stops, *focus_) - stops.begin());
        is_pointing_ = false;
        give_focus(stops[turned(now, 1, stops.size())]);
        return true;
    }
    return false;
}

void Interface::count_press(const platform::WindowEvent& event) {
    if (press_in(event) && !nudge_in(event)) {
        since_press_ = 0;
    }
}

bool Interface::handle(const platform::WindowEvent& event) {
    count_press(event);
    if (std::holds_alternative<platform::PointerMoved>(event)) {
        point();
    } else if (const auto* click = std::get_if<platform::PointerPressed>(&event)) {
        return click->button == platform::Button::left && begin_click(click->is_double);
    } else if (const auto* release = std::get_if<platform::Released>(&event)) {
        return release->control == platform::control_of(platform::Button::left) && end_click();
    } else if (const auto* landed = std::get_if<platform::FingerPressed>(&event)) {
        return finger_lands(*landed);
    } else if (const auto* moved = std::get_if<platform::FingerMoved>(&event)) {
        return finger_moves(*moved);
    } else if (const auto* lifted = std::get_if<platform::FingerLifted>(&event)) {
        return finger_lifts(*lifted);
    } else if (const auto* wheel = std::get_if<platform::WheelTurned>(&event)) {
        return wheel->notches != 0 && turn_wheel(wheel->notches > 0 ? -1 : 1);
    } else if (std::holds_alternative<platform::FocusLost>(event)) {
        drag(Grip::Phase::released);
        held_id_.clear();
        finger_.reset();
        is_dragging_ = false;
    } else if (menu_key(event)) {
        refresh();
        return handle_key(event);
    }
    return false;
}

void Interface::wait_for_calm() {
    is_waiting_ = true;
    since_wait_began_ = 0;
    is_pointing_ = !ui_.shows_keys();
    focus_id_.clear();
    held_id_.clear();
}

void Interface::update(double seconds, bool may_end) {
    // A stalled frame must not count as a pause in the player's firing.
    seconds = std::min(seconds, FixedStepClock::longest_frame_seconds);
    since_wait_began_ += seconds;
    since_press_ += seconds;
    constexpr double rounding = 1e-3;
    is_waiting_ =
        is_waiting_ && (!may_end || since_wait_began_ + rounding < seconds_to_notice_widgets ||
                        since_press_ + rounding < double{ui_.look().feel.results_wait});
}

} // namespace flakfall::ui
