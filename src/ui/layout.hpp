#pragma once

#include "ui/text_lines.hpp"
#include "ui/widget.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace flakfall::ui {

/// The place of one widget on the sheet.
struct Box {
    const Widget* widget = nullptr;
    Rect rect{};
    std::optional<std::size_t> parent{}; ///< An index into the same list of boxes.
    std::size_t place = 0;               ///< The widget's index among its parent's children.
    bool is_hidden = false;              ///< Scrolled out of view. `rect` is where it would be.
    TextLines text{};
    std::size_t first_shown = 0; ///< Of a column that scrolls: its first child in view.
    std::size_t shown = 0;       ///< Of a column that scrolls: how many children are in view.

    bool has_scroll_bar() const { return widget->shape.scrolls && shown < widget->children.size(); }
    /// The scroll bar stands beside the column, in room that the screen leaves free.
    Rect scroll_track() const { return {{rect.right() + 6, rect.corner.y}, {6, rect.size.y}}; }
};

/// Each box comes after its parent, in the order of drawing.
using Boxes = std::vector<Box>;

struct Scroll {
    std::size_t first = 0;
    std::optional<std::size_t> reveal{}; ///< A child that the next layout must bring into view.
};

/// How far each column is scrolled, by its id. Layout keeps these within range.
using Scrolls = std::map<std::string, Scroll>;

/// Places a widget in `room`, and adds the boxes of it and of all inside it.
void lay_out(const Widget& root, Rect room, TextMeasure& measure, Scrolls& scrolls, Boxes& boxes);

/// The size that a widget wants, if it may be at most `widest` wide.
Vec2 wanted_size(const Widget& widget, float widest, TextMeasure& measure);

} // namespace flakfall::ui
