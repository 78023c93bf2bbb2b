#pragma once

#include "ui/widget.hpp"

#include <optional>
#include <string>
#include <vector>

namespace flakfall::ui {

/// A text widget's words as they will be drawn.
struct TextLines {
    std::vector<std::string> lines{};
    TextStyle style{};
    float height = 0;
    bool is_cut = false;      ///< Words are left out.
    bool splits_word = false; ///< A word was too long for a line.
};

/// The width of a text on one line, with its size multiplied by `zoom`.
float width_in_one_line(const Text& text, float zoom, TextMeasure& measure);

/// The width below which a text would have a word split.
float narrowest_width(const Text& text, TextMeasure& measure);

TextLines break_into_lines(const Text& text, float width, float zoom, TextMeasure& measure);

/// Draws the lines half way down the canvas's box. Returns the caret's place, if the text has one.
std::optional<Rect> draw_lines(const Canvas& canvas, const Text& text, const TextLines& lines,
                               TextMeasure& measure);

} // namespace flakfall::ui
