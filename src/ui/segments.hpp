#pragma once

#include "ui/hotkey.hpp"

#include <functional>

namespace flakfall::ui {

/// A choice among a few, all in view. Its hotkey steps through them.
struct Segments {
    static constexpr float height = 98;

    std::string caption;
    Hotkey hotkey{};
    std::vector<std::string> labels{};
    std::size_t chosen = 0;
    std::string note{}; ///< What the chosen one means.
    std::function<void(std::size_t)> choose{};

    void handle(UiContext& ui, const platform::WindowEvent& event, Rect box) const;
    void draw(DrawList& list, const UiContext& ui, Rect box) const;
};

} // namespace flakfall::ui
