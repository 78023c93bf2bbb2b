#pragma once

#include "ui/hotkey.hpp"

#include <functional>

namespace flakfall::ui {

/// A segmented control: a few options side by side, which its hotkey cycles through.
struct Segments {
    static constexpr float height = 98;

    std::string caption;
    Hotkey hotkey{};
    std::vector<std::string> labels{};
    std::size_t chosen = 0;
    std::string note{}; ///< Explains the chosen option.
    std::function<void(std::size_t)> choose{};

    void handle(UiContext& ui, const platform::WindowEvent& event, Rect box) const;
    void draw(DrawList& list, const UiContext& ui, Rect box) const;
};

} // namespace flakfall::ui
