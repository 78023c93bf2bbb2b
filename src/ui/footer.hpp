#pragma once

#include "ui/hotkey.hpp"

#include <functional>

namespace flakfall::ui {

/// The strip along the foot of the overlay, under the ground, that holds a row of buttons.
constexpr Rect footer_strip{{0, 661}, {overlay_size.x, overlay_size.y - 661}};

Rect footer_box(std::size_t place, std::size_t count);
void add_footer_strip(DrawList& list, const Palette& colors);

/// A footer button with its own key and pad button, for a page that uses the arrows otherwise.
struct Shortcut {
    std::string label;
    Hotkey hotkey{};
    std::function<void()> press{}; ///< If empty, the button is greyed out.
};

/// Presses the shortcut that the event is for, and returns whether there was one.
bool handle_shortcuts(UiContext& ui, const std::vector<Shortcut>& row,
                      const platform::WindowEvent& event);
void draw_shortcuts(DrawList& list, const UiContext& ui, const std::vector<Shortcut>& row);

} // namespace flakfall::ui
