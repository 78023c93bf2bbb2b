#pragma once

#include "ui/panels.hpp"
#include "ui/text_box.hpp"
#include "view/lettering.hpp"

namespace flakfall::ui {

struct Figure {
    std::string caption;
    std::string value;
};

/// A frame with a column for each figure.
inline void draw_figures(DrawList& list, const UiContext& ui, Rect box,
                         const std::vector<Figure>& figures) {
    const Palette& colors = ui.look().colors;
    const float column = box.size.x / static_cast<float>(figures.size());
    add_frame(list, colors, box, colors.muted);
    Vec2 middle{box.corner.x + column / 2, box.centre().y};
    for (const Figure& figure : figures) {
        add_line(list, ui.measure,
                 {figure.caption, middle - Vec2{0, box.size.y * 0.23F}, view::caption_style,
                  colors.muted, Align::centre},
                 column - 12);
        add_line(list, ui.measure,
                 {figure.value,
                  middle + Vec2{0, box.size.y * 0.16F},
                  {std::round(box.size.y * 0.4F), true},
                  colors.text,
                  Align::centre},
                 column - 12);
        middle.x += column;
    }
}

} // namespace flakfall::ui
