#include "ui/gallery.hpp"

#include "core/utf8.hpp"
#include "ui/menu.hpp"
#include "ui/menu_keys.hpp"
#include "ui/panels.hpp"

namespace flakfall {
namespace {

constexpr float tile_gap = 6;
constexpr Rect tiles_area{page_area.corner, {804, page_area.size.y}};
constexpr Rect scroll_track{{tiles_area.right() + 8, page_area.corner.y}, {6, page_area.size.y}};

} // namespace

void Gallery::replace(std::vector<GalleryPage> pages) {
    pages_ = std::move(pages);
    std::erase_if(pages_, [](const GalleryPage& one) { return one.exhibits.empty(); });
    if (!pages_.empty()) {
        page_ = std::min(page_, pages_.size() - 1);
        select(selected_);
    }
}

bool Gallery::is_in_view(int index) const {
    const int row = index / page().columns - first_row_;
    return row >= 0 && row < page().rows;
}

Rect Gallery::tile_box(int index) const {
    const Vec2 step{(tiles_area.size.x + tile_gap) / static_cast<float>(page().columns),
                    (tiles_area.size.y + tile_gap) / static_cast<float>(page().rows)};
    const int row = index / page().columns - first_row_;
    return {tiles_area.corner + Vec2{step.x * static_cast<float>(index % page().columns),
                                     step.y * static_cast<float>(row)},
            step - Vec2{tile_gap, tile_gap}};
}

Rect Gallery::tab_box(std::size_t index) const {
    const float width = pages_.size() > 1 ? 240 : 800;
    const float place = static_cast<float>(index) - static_cast<float>(pages_.size() - 1) / 2;
    return Rect::around({overlay_middle + place * width, 90}, {width, 36});
}

void Gallery::select(int index) {
    selected_ = std::clamp(index, 0, count() - 1);
    const int row = selected_ / page().columns;
    first_row_ = std::clamp(first_row_, std::max(row - page().rows + 1, 0), row);
}

void Gallery::open_page(std::size_t index) {
    page_ = index;
    select(0);
}

void Gallery::move(int across, int down) {
    const int column = selected_ % page().columns + across;
    const int row = selected_ / page().columns + down;
    if (column < 0 || column == page().columns || selected_ + across == count()) {
        if (pages_.size() > 1) {
            open_page(turned(page_, across, pages_.size()));
        }
    } else if (row >= 0 && row < rows_in_all()) {
        select(row * page().columns + column);
    }
}

void Gallery::scroll_to(int row) {
    const int first = std::clamp(row, 0, std::max(rows_in_all() - page().rows, 0));
    const int rows_moved = first - std::exchange(first_row_, first);
    select(selected_ + rows_moved * page().columns);
}

void Gallery::handle_pointer(const WindowEvent& event) {
    const Vec2 pointer = ui_.pointer_on(overlay_size);
    for (int index = 0; index < count(); ++index) {
        if (is_in_view(index) && tile_box(index).contains(pointer)) {
            select(index);
        }
    }
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        if (is_click_on(ui_, event, tab_box(index))) {
            open_page(index);
        }
    }
    if (is_click_on(ui_, event, scroll_track.grown(8))) {
        const float share = (pointer.y - scroll_track.corner.y) / scroll_track.size.y;
        scroll_to(static_cast<int>(share * static_cast<float>(rows_in_all())) - page().rows / 2);
    }
}

void Gallery::handle(const WindowEvent& event) {
    if (pages_.empty()) {
        return;
    }
    const std::pair before{page_, selected_};
    const Control control = press_in(event).value_or(Press{}).control;
    const Nudge nudge = nudge_in(event);
    if (is_press(event, Key::tab) || control == "pad:rightshoulder" ||
        control == "pad:leftshoulder") {
        open_page(turned(page_, control == "pad:leftshoulder" ? -1 : 1, pages_.size()));
    } else if (std::holds_alternative<WheelTurned>(event)) {
        scroll_to(first_row_ + nudge.down);
    } else if (std::holds_alternative<PointerMoved>(event) ||
               std::holds_alternative<PointerPressed>(event)) {
        handle_pointer(event);
    } else {
        move(nudge.across, nudge.down);
    }
    if (before != std::pair{page_, selected_}) {
        ui_.play(ui_.look().sounds.menu_move);
    }
}

void Gallery::draw_tabs(DrawList& list) const {
    const Palette& colors = ui_.look().colors;
    const bool has_tabs = pages_.size() > 1;
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        const Rect box = tab_box(index);
        const bool open = has_tabs && index == page_;
        add_line(list, ui_.measure,
                 {upper_case(pages_[index].title),
                  box.centre(),
                  {17, open, 0.1F},
                  open || (has_tabs && is_pointed_at(ui_, box)) ? colors.text : colors.muted,
                  Align::centre},
                 box.size.x - 20);
        if (has_tabs) {
            list.add(Panel{{{box.corner.x + 4, box.bottom() - 3}, {box.size.x - 8, 3}},
                           open ? colors.accent : colors.spent});
        }
    }
    if (has_tabs && ui_.devices.last_used() != InputDevice::mouse) {
        const bool on_pad = ui_.devices.last_used() == InputDevice::pad;
        const Rect last = tab_box(pages_.size() - 1);
        list.add(Label{
            on_pad ? "Bumpers" : "Tab", {last.right() + 12, last.centre().y}, {13}, colors.muted});
    }
}

void Gallery::draw(DrawList& list) const {
    if (pages_.empty()) {
        return;
    }
    const Palette& colors = ui_.look().colors;
    draw_tabs(list);
    int index = 0;
    for (const Exhibit& exhibit : page().exhibits) {
        if (is_in_view(index)) {
            draw_tile(list, ui_, exhibit, tile_box(index), index == selected_);
        }
        if (index++ == selected_) {
            draw_details(list, ui_, exhibit, details_area);
        }
    }
    if (rows_in_all() > page().rows) {
        const float each = scroll_track.size.y / static_cast<float>(rows_in_all());
        list.add(Panel{scroll_track, colors.spent});
        list.add(Panel{{scroll_track.corner + Vec2{0, each * static_cast<float>(first_row_)},
                        {scroll_track.size.x, each * static_cast<float>(page().rows)}},
                       colors.accent});
    }
}

} // namespace flakfall
