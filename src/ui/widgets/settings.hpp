#pragma once

#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

#include <functional>
#include <string>
#include <vector>

namespace flakfall::ui {

/// A list's row that names a setting, explains it, and holds the control for it.
Widget setting_row(const Palette& colors, std::string label, Widget explanation, Widget control);

/// Makes a row step its value by -1 or 1 for the left and right arrows, and by 1 when pressed.
Widget turnable(Widget whole, UiContext& ui, const std::function<void(int)>& turn, Sound sound);

/// Shows whether something is on. Whoever holds the switch says what a click does.
Widget on_off_switch(const UiContext& ui, bool is_on);

/// A track with a knob at `share`, from 0 to 1, that can be dragged.
Widget slider(float share, std::function<void(float)> slide);

/// A value between two arrows, each of which calls `turn`.
Widget chooser(const Palette& colors, std::string value, const std::function<void(int)>& turn);

/// A few options side by side, which a hotkey cycles through.
struct Segments {
    std::string caption;
    Hotkey hotkey{};
    std::vector<std::string> labels{};
    std::size_t chosen = 0;
    std::string note{}; ///< Explains the chosen option.
    std::function<void(std::size_t)> choose{};
};

Widget segments(const UiContext& ui, const Segments& options);

} // namespace flakfall::ui
