#pragma once

#include "content/problem.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

#include <string>

namespace flakfall::ui {

/// A heading, a bar that is filled to `share`, and a Cancel button.
Widget progress_dialog(const UiContext& ui, const std::string& heading, float share, Action cancel);

/// The first errors in the data, at the top of the window. Empty if there are none. This is for
/// modders, and so in English.
Widget problem_panel(const Palette& colors, const Problems& problems);

} // namespace flakfall::ui
