#pragma once

#include "ui/ui_context.hpp"

namespace flakfall::ui {

/// A key and a pad button that do the same thing in a menu. Either may be missing.
struct Hotkey {
    const char* key = "";
    const char* button = "";

    bool is_pressed_in(const platform::WindowEvent& event) const;
    /// The label of the pad button if a pad was used last, and otherwise of the key.
    std::string label(const UiContext& ui) const;
};

constexpr Hotkey confirm_key{"key:Return", "pad:a"};
constexpr Hotkey back_key{"key:Escape", "pad:b"};

/// The width that `add_key_cap` takes; 0 for no label.
float key_cap_width(const UiContext& ui, const std::string& label);
/// Draws a key cap whose right edge is at `right`, and returns its width.
float add_key_cap(DrawList& list, const UiContext& ui, const std::string& label, Vec2 right,
                  float opacity = 1);

} // namespace flakfall::ui
