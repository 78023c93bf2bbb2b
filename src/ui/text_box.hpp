#pragma once

#include "core/shapes.hpp"
#include "draw/draw_list.hpp"

#include <span>

namespace flakfall::ui {

/// Adds a label no wider than `width`: a little smaller if that is enough, and else cut short.
void add_line(DrawList& list, TextMeasure& measure, Label label, float width);

/// A paragraph, which may have a small picture to its left.
struct Passage {
    std::string text{};
    Color color{};
    Name icon{};
};

/// Adds passages from the top of a box down, in the largest font that fits.
void add_passages(DrawList& list, TextMeasure& measure, std::span<const Passage> passages,
                  Rect box);

} // namespace flakfall::ui
