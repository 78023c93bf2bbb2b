#include "ui/gallery.hpp"

#include "ui/panels.hpp"

namespace flakfall::ui {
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

Tabs Gallery::tabs() const {
    Tabs tabs{.open = page_};
    for (const GalleryPage& one : pages_) {
        tabs.all.push_back({one.title});
    }
    return tabs;
}

bool Gallery::is_click_on_selection(const platform::WindowEvent& event) const {
    return !pages_.empty() && is_click_on(ui_, event, tile_box(selected_));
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

void Gallery::handle_pointer(const platform::WindowEvent& event) {
    const Vec2 pointer = ui_.pointer_on(overlay_size);
    for (int index = 0; index < count(); ++index) {
        if (is_in_view(index) && tile_box(index).contains(pointer)) {
            select(index);
        }
    }
    if (is_click_on(ui_, event, scroll_track.grown(8))) {
        const float share = (pointer.y - scroll_track.corner.y) / scroll_track.size.y;
        scroll_to(static_cast<int>(share * static_cast<float>(rows_in_all())) - page().rows / 2);
    }
}

void Gallery::handle(const platform::WindowEvent& event) {
    if (pages_.empty()) {
        return;
    }
    const std::pair before{page_, selected_};
    const Nudge nudge = nudge_in(event);
    if (const std::optional<std::size_t> asked = tabs().asked_for(ui_, event)) {
        open_page(*asked);
    } else if (std::holds_alternative<platform::WheelTurned>(event)) {
        scroll_to(first_row_ + nudge.down);
    } else if (std::holds_alternative<platform::PointerMoved>(event) ||
               std::holds_alternative<platform::PointerPressed>(event)) {
        handle_pointer(event);
    } else {
        move(nudge.across, nudge.down);
    }
    if (before != std::pair{page_, selected_}) {
        ui_.play(before.first != page_ ? ui_.look().sounds.menu_tab : ui_.look().sounds.menu_move);
    }
}

void Gallery::draw(DrawList& list) const {
    if (pages_.empty()) {
        return;
    }
    const Palette& colors = ui_.look().colors;
    tabs().draw(list, ui_);
    int index = 0;
    for (const Exhibit& exhibit : page().exhibits) {
        if (is_in_view(index)) {
            draw_tile(list, ui_, exhibit, tile_box(index), index == selected_);
        }
        if (index++ == selected_) {
            draw_details(list, ui_, exhibit, details_area);
        }
    }
    add_scroll_bar(list, colors, scroll_track, first_row_, page().rows, rows_in_all());
}

} // namespace flakfall::ui
