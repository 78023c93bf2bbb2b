#pragma once

#include "ui/hotkey.hpp"

#include <functional>

namespace flakfall::ui {

struct MenuItem {
    std::string label;
    std::function<void()> choose{};
    Hotkey hotkey{}; ///< Only shown: the screen listens for it.
    /// For an item that steps through values, by -1 or 1.
    std::function<void(int)> turn{};
    std::function<std::string()> value{};
    std::string detail{}; ///< Under its label.
    std::string help{};   ///< Under the menu, while it is selected.
    Name icon{};
    /// Draws what is in its box, in place of the label.
    std::function<void(DrawList&, Rect box, Color ink)> paint{};
    /// With this it is a switch.
    std::function<bool()> is_on{};
    /// With these it is a slider, whose place runs from 0 to 1.
    std::function<float()> share{};
    std::function<void(float)> slide{};
};

/// In the box of an item that turns: its slider's track, or the room between its arrows.
Rect control_box(const MenuItem& item, Rect box);

void draw_menu_item(DrawList& list, const UiContext& ui, const MenuItem& item, Rect box, bool lit);

} // namespace flakfall::ui
