#pragma once

#include "platform/window/window_event.hpp"

#include <optional>
#include <string_view>

namespace flakfall::ui {

/// A key and a pad button that do the same thing in a menu. Either may be missing.
struct Hotkey {
    std::string_view key{};
    std::string_view button{};

    bool is_pressed_in(const platform::WindowEvent& event) const;
    friend bool operator==(const Hotkey&, const Hotkey&) = default;
};

constexpr Hotkey confirm_key{"key:Return", "pad:a"};
constexpr Hotkey back_key{"key:Escape", "pad:b"};

/// The key press in an event, with a pad button translated to its menu key.
std::optional<platform::KeyPressed> menu_key(const platform::WindowEvent& event);

/// Whether an event is a fresh press of `key`, or of the pad button that acts as `key`.
bool is_press(const platform::WindowEvent& event, platform::Key key);

/// Columns and rows, each -1, 0 or 1, that an arrow asks to move by.
struct Nudge {
    int across = 0;
    int down = 0;

    explicit operator bool() const { return across != 0 || down != 0; }
};

Nudge nudge_in(const platform::WindowEvent& event);

/// Whether menus need this press: the left click, or a key or button that moves, confirms or goes
/// back.
bool is_menu_control(const platform::WindowEvent& event);

/// The index before or after `current` among `count`, wrapping around.
inline std::size_t turned(std::size_t current, int direction, std::size_t count) {
    return (current + (direction < 0 ? count - 1 : 1)) % count;
}

} // namespace flakfall::ui
