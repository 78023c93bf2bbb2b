#pragma once

#include "ui/text_box.hpp"
#include "ui/ui_context.hpp"
#include "view/lettering.hpp"

namespace flakfall::ui {

/// One piece of text in a table row. `at` and `room` are its x and width, as shares of the row's.
struct Cell {
    std::string text;
    float at = 0;
    float room = 0;
    Align align = Align::left;
};

/// Makes a `MenuItem::paint` function that draws the cells as a table row.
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
