#pragma once

#include "ui/hotkey.hpp"

namespace flakfall::ui {

struct ButtonFace {
    std::string label{};
    std::string detail{}; ///< A second line, not put in capitals.
    Name icon{};
    Hotkey hotkey{};
    bool lit = false;
    bool enabled = true;
};

/// Draws a button. A taller box gets a larger font.
void draw_button(DrawList& list, const UiContext& ui, const ButtonFace& face, Rect box);

} // namespace flakfall::ui
