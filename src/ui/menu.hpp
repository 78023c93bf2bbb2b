#pragma once

#include "ui/menu_item.hpp"
#include "ui/tabs.hpp"

namespace flakfall::ui {

/// The position and size of a menu's main items.
struct MenuLayout {
    float top = 300; ///< The y of the first item's centre.
    float width = 400;
    float step = 52;
    std::size_t most_shown = 7;
    float middle = overlay_middle;
    bool across = false; ///< Lays the items out in a row instead of a column.
};

/// A list of items with optional tabs and footer buttons, worked by pointer, arrow keys or pad.
class Menu {
public:
    Menu(UiContext& ui, MenuLayout layout) : ui_(ui), layout_(layout) {}

    /// Replaces the items, keeping the selection where possible.
    void replace(std::vector<MenuItem> column, std::vector<MenuItem> footer = {});
    /// Shows tabs above the items. `open` is called with the tab that the player turns to.
    void set_tabs(Tabs tabs, std::function<void(std::size_t)> open);
    void start_at(std::size_t index);

    void handle(const platform::WindowEvent& event);
    void draw(DrawList& list) const;

private:
    bool is_shown(std::size_t index) const;
    Rect box_of(std::size_t index) const;
    Rect scroll_track() const;
    std::optional<std::size_t> item_under_pointer() const;
    void select(std::size_t index);
    void activate(int direction);
    void open_tab(std::size_t index);
    void move_down(int direction);
    void move_across(int direction);
    void drag_slider();
    void click(std::size_t index);

    UiContext& ui_;
    MenuLayout layout_;
    std::vector<MenuItem> items_; ///< The column's items, then the footer's.
    Tabs tabs_;
    std::function<void(std::size_t)> open_tab_;
    std::size_t in_column_ = 0;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
    bool on_tabs_ = false; ///< The tabs have the focus, so no item is selected.
    bool dragging_ = false;
};

} // namespace flakfall::ui
