#pragma once

#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

#include <string>
#include <vector>

namespace flakfall::ui {

struct Button {
    std::string label;
    Action press{}; ///< If empty, the button is greyed out.
    Hotkey hotkey{};
    std::string detail{}; ///< A second line, not put in capitals.
    Name icon{};
    bool has_first_focus = false;
};

/// A button that can take the focus. A higher one gets a larger font.
Widget button(const UiContext& ui, Button face, float height = 40);

/// Buttons side by side, in the middle of their row.
Widget button_row(const UiContext& ui, std::vector<Button> buttons, Vec2 size);

/// The label of a hotkey's pad button if a pad was used last, none for fingers, and otherwise of
/// its key.
std::string label_of(const UiContext& ui, Hotkey hotkey);

/// A key's label on a cap. Empty if the label is.
Widget key_cap(const Palette& colors, std::string label, float opacity = 1);

Widget pause_button(Action pause, float size);

/// The mouse's small pause button, at the bottom right of its room.
Widget pause_in_corner(Action pause);

/// A row of a list or a table, which can take the focus.
Widget list_row(Widget cells, Action press, float height = 34);

/// One piece of text in a row of a table. Cells give way in proportion to their widths.
Widget cell(const Palette& colors, std::string words, float width, Align align = Align::left);

} // namespace flakfall::ui
