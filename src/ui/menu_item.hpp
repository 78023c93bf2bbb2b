#pragma once

#include "ui/hotkey.hpp"

#include <functional>

namespace flakfall::ui {

struct MenuItem {
    std::string label;
    std::function<void()> choose{};
    Hotkey hotkey{}; ///< Only displayed: the screen handles the key.
    /// Steps the item's value by -1 or 1. Empty for a plain button.
    std::function<void(int)> turn{};
    std::function<std::string()> value{};
    std::string detail{}; ///< A second line under the label.
    std::string help{};   ///< Shown under the menu while the item is selected.
    Name icon{};
    /// Draws the item's contents, in place of the label.
    std::function<void(DrawList&, Rect box, Color ink)> paint{};
    /// If set, the item is a switch.
    std::function<bool()> is_on{};
    /// If set, the item is a slider: `share` reads its position, from 0 to 1, and `slide` sets it.
    std::function<float()> share{};
    std::function<void(float)> slide{};
};

/// The part of an item's `box` that holds its slider track, or its value and arrows.
Rect control_box(const MenuItem& item, Rect box);

void draw_menu_item(DrawList& list, const UiContext& ui, const MenuItem& item, Rect box, bool lit);

} // namespace flakfall::ui
