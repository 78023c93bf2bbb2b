#pragma once

#include "ui/ui_context.hpp"

namespace flakfall::ui {

/// A band across the overlay that says what is being waited for, how far it is, and how to cancel
/// it.
void draw_progress(DrawList& list, const UiContext& ui, const std::string& heading, float share);

/// Esc, the pad's B, or a click on the band's button.
bool cancels_progress(const UiContext& ui, const platform::WindowEvent& event);

} // namespace flakfall::ui
