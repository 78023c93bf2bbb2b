#pragma once

#include "ui/text_box.hpp"
#include "ui/ui_context.hpp"
#include "view/lettering.hpp"

namespace flakfall::ui {

/// One piece of text in a row. Its place and room are shares of the row's width.
struct Cell {
    std::string text;
    float at = 0;
    float room = 0;
    Align align = Align::left;
};

/// For a menu item's `paint`.
inline auto table_row(UiContext& ui, std::vector<Cell> cells) {
    return [&ui, cells = std::move(cells)](DrawList& list, Rect box, Color ink) {
        for (const Cell& cell : cells) {
            add_line(list, ui.measure,
                     {cell.text,
                      {box.corner.x + cell.at * box.size.x, box.centre().y},
                      view::body_style,
                      ink,
                      cell.align},
                     cell.room * box.size.x);
        }
    };
}

} // namespace flakfall::ui
