#pragma once

#include "platform/window/window_event.hpp"

#include <optional>

namespace flakfall {

/// The key that an event is, or that it stands for in a menu.
inline std::optional<KeyPressed> menu_key(const WindowEvent& event) {
    if (const auto* pad = std::get_if<PadPressed>(&event)) {
        return KeyPressed{.key = pad->key, .repeat = pad->repeat};
    }
    const auto* key = std::get_if<KeyPressed>(&event);
    return key != nullptr ? std::optional{*key} : std::nullopt;
}

/// Whether an event is a fresh press of that key, or of what stands for it on a pad.
inline bool is_press(const WindowEvent& event, Key key, char character = 0) {
    const std::optional<KeyPressed> press = menu_key(event);
    return press && !press->repeat && press->key == key && press->character == character;
}

inline bool is_press(const WindowEvent& event, char character) {
    return is_press(event, Key::character, character);
}

} // namespace flakfall
