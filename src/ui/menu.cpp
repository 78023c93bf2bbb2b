#include "ui/menu.hpp"

#include "ui/footer.hpp"
#include "ui/menu_keys.hpp"
#include "ui/panels.hpp"
#include "ui/text_box.hpp"

namespace flakfall::ui {
namespace {

constexpr float item_gap = 8;
constexpr float help_y = 556;
constexpr float slider_reach = 16; // A slider's clickable margin around its track.

} // namespace

void Menu::replace(std::vector<MenuItem> column, std::vector<MenuItem> footer) {
    const bool was_in_footer = !items_.empty() && selected_ >= in_column_;
    const std::size_t place = was_in_footer ? selected_ - in_column_ + column.size() : selected_;
    items_ = std::move(column);
    in_column_ = items_.size();
    std::ranges::move(footer, std::back_inserter(items_));
    first_shown_ = std::min(first_shown_, in_column_ - std::min(in_column_, layout_.most_shown));
    dragging_ = false;
    start_at(place);
}

void Menu::set_tabs(Tabs tabs, std::function<void(std::size_t)> open) {
    tabs_ = std::move(tabs);
    open_tab_ = std::move(open);
    on_tabs_ = on_tabs_ && tabs_.all.size() > 1;
}

void Menu::start_at(std::size_t index) {
    selected_ = std::min(index, items_.size() - 1);
    if (selected_ < in_column_) {
        first_shown_ = std::clamp(
            first_shown_, selected_ - std::min(selected_, layout_.most_shown - 1), selected_);
    }
}

bool Menu::is_shown(std::size_t index) const {
    return index >= in_column_ ||
           (index >= first_shown_ && index < first_shown_ + layout_.most_shown);
}

Rect Menu::box_of(std::size_t index) const {
    if (index >= in_column_) {
        return footer_box(index - in_column_, items_.size() - in_column_);
    }
    const auto place = static_cast<float>(index - first_shown_);
    const float from_middle = place - static_cast<float>(in_column_ - 1) / 2;
    const Vec2 offset = layout_.across ? Vec2{from_middle * (layout_.width + 2 * item_gap), 0}
                                       : Vec2{0, layout_.step * place};
    return Rect::around(Vec2{layout_.middle, layout_.top} + offset,
                        {layout_.width, layout_.step - item_gap});
}

Rect Menu::scroll_track() const {
    return {{layout_.middle + layout_.width / 2 + 12, layout_.top - (layout_.step - item_gap) / 2},
            {6, layout_.step * static_cast<float>(layout_.most_shown) - item_gap}};
}

std::optional<std::size_t> Menu::item_under_pointer() const {
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (is_shown(index) &&
            box_of(index).grown(item_gap / 2).contains(ui_.pointer_on(overlay_size))) {
            return index;
        }
    }
    return std::nullopt;
}

void Menu::select(std::size_t index) {
    if (std::exchange(on_tabs_, false) || selected_ != index) {
        ui_.play(ui_.look().sounds.menu_move);
    }
    start_at(index);
}

void Menu::activate(int direction) {
    const MenuItem item = items_[selected_]; // A copy, as the item's action may replace the items.
    const InterfaceSounds& sounds = ui_.look().sounds;
    ui_.play(item.is_on   ? sounds.menu_toggle
             : item.share ? sounds.menu_slide
             : item.turn  ? sounds.menu_move
                          : sounds.menu_select);
    if (item.turn) {
        item.turn(direction);
    } else {
        item.choose();
    }
}

void Menu::open_tab(std::size_t index) {
    ui_.play(ui_.look().sounds.menu_tab);
    const auto open = open_tab_; // A copy, as the callback may replace itself.
    open(index);
    start_at(0);
}

void Menu::move_down(int direction) {
    // The first item of each row, from the top. The tabs count as one past the last item.
    std::vector<std::size_t> rows;
    std::size_t row = 0;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (index == 0 || index == in_column_ || (index < in_column_ && !layout_.across)) {
            row = index <= selected_ ? rows.size() : row;
            rows.push_back(index);
        }
    }
    if (tabs_.all.size() > 1) {
        row = on_tabs_ ? rows.size() : row;
        rows.push_back(items_.size());
    }
    if (const std::size_t next = rows[turned(row, direction, rows.size())]; next < items_.size()) {
        select(next);
    } else {
        on_tabs_ = true;
        ui_.play(ui_.look().sounds.menu_move);
    }
}

void Menu::move_across(int direction) {
    if (!on_tabs_ && selected_ >= in_column_) {
        select(in_column_ + turned(selected_ - in_column_, direction, items_.size() - in_column_));
    } else if (!on_tabs_ && layout_.across) {
        select(turned(selected_, direction, in_column_));
    } else if (!on_tabs_ && items_[selected_].turn) {
        activate(direction);
    } else if (tabs_.all.size() > 1) {
        open_tab(turned(tabs_.open, direction, tabs_.all.size()));
    }
}

void Menu::drag_slider() {
    const MenuItem item = items_[selected_];
    const Rect track = control_box(item, box_of(selected_));
    const float before = item.share();
    item.slide(clamp01((ui_.pointer_on(overlay_size).x - track.corner.x) / track.size.x));
    if (item.share() != before) {
        ui_.play(ui_.look().sounds.menu_slide);
    }
}

void Menu::click(std::size_t index) {
    on_tabs_ = false;
    selected_ = index;
    const Rect control = control_box(items_[index], box_of(index));
    const Vec2 pointer = ui_.pointer_on(overlay_size);
    const bool on_control = control.grown(slider_reach).contains(pointer);
    if (!items_[index].slide) {
        activate(on_control && pointer.x < control.corner.x + control.size.x / 4 ? -1 : 1);
    } else if (on_control) {
        dragging_ = true;
        drag_slider();
    }
}

void Menu::handle(const platform::WindowEvent& event) {
    const bool moved = std::holds_alternative<platform::PointerMoved>(event);
    dragging_ = dragging_ && (moved || std::holds_alternative<platform::StickMoved>(event));
    const std::optional<std::size_t> pointed = item_under_pointer();
    const Nudge nudge = nudge_in(event);
    if (dragging_) {
        drag_slider();
    } else if (const std::optional<std::size_t> asked = tabs_.asked_for(ui_, event)) {
        open_tab(*asked);
    } else if (std::holds_alternative<platform::WheelTurned>(event)) {
        select(nudge.down < 0 ? std::max<std::size_t>(selected_, 1) - 1
                              : std::min(selected_ + 1, items_.size() - 1));
    } else if (is_press(event, platform::Key::tab)) {
        select(turned(selected_, 1, items_.size()));
    } else if (nudge.down != 0 || (on_tabs_ && confirm_key.is_pressed_in(event))) {
        move_down(nudge.down);
    } else if (nudge.across != 0) {
        move_across(nudge.across);
    } else if (confirm_key.is_pressed_in(event)) {
        activate(1);
    } else if (pointed && moved) {
        select(*pointed);
    } else if (pointed && is_click_on(ui_, event, box_of(*pointed).grown(item_gap / 2))) {
        click(*pointed);
    } else if (const Rect track = scroll_track();
               in_column_ > layout_.most_shown && is_click_on(ui_, event, track.grown(8))) {
        const float share =
            clamp01((ui_.pointer_on(overlay_size).y - track.corner.y) / track.size.y);
        select(static_cast<std::size_t>(std::lround(share * static_cast<float>(in_column_ - 1))));
    }
}

void Menu::draw(DrawList& list) const {
    const Palette& colors = ui_.look().colors;
    if (!tabs_.all.empty()) {
        tabs_.draw(list, ui_, on_tabs_);
    }
    if (items_.size() > in_column_) {
        add_footer_strip(list, colors);
    }
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (is_shown(index)) {
            draw_menu_item(list, ui_, items_[index], box_of(index),
                           index == selected_ && !on_tabs_);
        }
    }
    add_scroll_bar(list, colors, scroll_track(), static_cast<int>(first_shown_),
                   static_cast<int>(layout_.most_shown), static_cast<int>(in_column_));
    if (const std::string& help = items_[selected_].help; !help.empty()) {
        add_line(list, ui_.measure,
                 {help, {overlay_middle, help_y}, {16}, colors.muted, Align::centre},
                 page_area.size.x);
    }
}

} // namespace flakfall::ui
