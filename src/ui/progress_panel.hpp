#pragma once

#include "ui/ui_context.hpp"

namespace flakfall::ui {

/// Draws a panel with a heading, a progress bar filled to `share`, and a Cancel button.
void draw_progress(DrawList& list, const UiContext& ui, const std::string& heading, float share);

/// Whether the event is Esc, the pad's B, or a click on the progress panel's Cancel button.
bool cancels_progress(const UiContext& ui, const platform::WindowEvent& event);

} // namespace flakfall::ui
