#pragma once

#include "ui/ui_context.hpp"

#include <functional>

namespace flakfall {

/// The strip along the foot of the overlay, under the ground, that holds a row of buttons.
constexpr Rect footer_strip{{0, 661}, {overlay_size.x, overlay_size.y - 661}};

Rect footer_box(std::size_t place, std::size_t count);
void add_footer_button(DrawList& list, const Palette& colors, Rect box, bool lit);

/// A button for a page whose arrows are taken, so that it has a key and a pad button of its own.
struct Shortcut {
    enum class Kind { confirm, back, other };

    std::string label;
    Kind kind = Kind::other;
    std::function<void()> press{}; ///< Without one, it is greyed out.
    char letter = 0;               ///< The key of an `other` one. On a pad that is Y.
};

/// Says whether the event was for one of them.
bool handle_shortcuts(UiContext& ui, const std::vector<Shortcut>& row, const WindowEvent& event);
void draw_shortcuts(DrawList& list, const UiContext& ui, const std::vector<Shortcut>& row);

} // namespace flakfall
