#pragma once

#include "ui/hotkey.hpp"

namespace flakfall::ui {

struct ButtonFace {
    std::string label{};
    std::string detail{}; ///< A second line, as it is written.
    Name icon{};
    Hotkey hotkey{};
    bool lit = false;
    bool enabled = true;
};

/// A taller box has larger letters.
void draw_button(DrawList& list, const UiContext& ui, const ButtonFace& face, Rect box);

} // namespace flakfall::ui
