#pragma once

#include "draw/look.hpp"
#include "view/lettering.hpp"

namespace flakfall {

struct Figure {
    std::string caption;
    std::string value;
};

/// A band across the overlay, with a column for each figure.
inline void draw_figures(DrawList& list, const Palette& colors, float y,
                         const std::vector<Figure>& figures) {
    const float column = 1120 / static_cast<float>(figures.size());
    add_band(list, colors, Rect::around({overlay_middle, y}, {1280, 84}), colors.muted);
    float x = overlay_middle - column * static_cast<float>(figures.size() - 1) / 2;
    for (const Figure& figure : figures) {
        list.add(Label{figure.caption, {x, y - 20}, caption_style, colors.muted, Align::centre});
        list.add(Label{figure.value, {x, y + 12}, {28, true}, colors.text, Align::centre});
        x += column;
    }
}

} // namespace flakfall
