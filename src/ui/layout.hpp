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

    float overflow = 0;         ///< Of a stack that pans: how much higher its content is,
    float offset = 0;           ///< and how much of that lies above it.
    std::optional<Rect> view{}; ///< The stack that pans around the widget, if one does.

    bool shows(Vec2 point) const {
        return !is_hidden && rect.contains(point) && (!view || view->contains(point));
    }
    bool has_scroll_bar() const {
        return overflow > 0 || (widget->shape.scrolls && shown < widget->children.size());
    }
    /// The scroll bar stands beside the column, in room that the screen leaves free.
    Rect scroll_track() const {
        return {{rect.right() + (overflow > 0 ? -6.0F : 6.0F), rect.corner.y}, {6, rect.size.y}};
    }
};

/// Each box comes after its parent, in the order of drawing.
using Boxes = std::vector<Box>;

struct Scroll {
    std::size_t first = 0;
    std::optional<std::size_t> reveal{}; ///< A child that the next layout must bring into view.
    float offset = 0;                    ///< Of a stack that pans.
};

/// How far each column is scrolled, by its id. Layout keeps these within range.
using Scrolls = std::map<std::string, Scroll>;

/// Places a widget in `room`, and adds the boxes of it and of all inside it.
void lay_out(const Widget& root, Rect room, TextMeasure& measure, Scrolls& scrolls, Boxes& boxes);

/// The width below which a widget would split a word.
float least_width(const Widget& widget, TextMeasure& measure);

/// The widths of a widget's children, in `room` within its padding.
std::vector<float> child_widths(const Widget& parent, float room, TextMeasure& measure);

/// The size that a widget wants, if it may be at most `widest` wide.
Vec2 wanted_size(const Widget& widget, float widest, TextMeasure& measure);

} // namespace flakfall::ui
