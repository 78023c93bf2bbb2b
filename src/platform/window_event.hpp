#pragma once

#include "core/vec2.hpp"

#include <string>
#include <variant>

namespace flakfall {

enum class Key {
    other,
    character,
    escape,
    enter,
    space,
    tab,
    backspace,
    erase,
    home,
    end,
    up,
    down,
    left,
    right,
    f3,
    f11,
};

struct KeyPressed {
    Key key = Key::other;
    char character = 0; ///< A digit or a small letter, by the key's place on a US keyboard.
    bool alt = false;
    bool repeat = false;
};

struct TextTyped {
    std::string text;
};

// Positions are in the pixels that are drawn, whatever the display's density.

struct PointerMoved {
    Vec2 pixel;
};

enum class Button { left, middle, right };

struct PointerPressed {
    Vec2 pixel;
    Button button = Button::left;
};

struct WheelTurned {
    int notches = 0; ///< Above 0 is away from the player.
};

/// The window was uncovered, moved or resized, and needs drawing again.
struct WindowChanged {};
struct FocusLost {};
struct CloseAsked {};

using WindowEvent = std::variant<KeyPressed, TextTyped, PointerMoved, PointerPressed, WheelTurned,
                                 WindowChanged, FocusLost, CloseAsked>;

} // namespace flakfall
