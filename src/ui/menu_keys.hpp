#pragma once

#include "platform/window/window_event.hpp"

#include <optional>

namespace flakfall::ui {

/// The key press in an event, with a pad button translated to its menu key.
inline std::optional<platform::KeyPressed> menu_key(const platform::WindowEvent& event) {
    if (const auto* pad = std::get_if<platform::PadPressed>(&event)) {
        return platform::KeyPressed{.key = pad->key, .repeat = pad->repeat};
    }
    const auto* key = std::get_if<platform::KeyPressed>(&event);
    return key != nullptr ? std::optional{*key} : std::nullopt;
}

/// Whether an event is a fresh press of `key`, or of the pad button that acts as `key`.
inline bool is_press(const platform::WindowEvent& event, platform::Key key, char character = 0) {
    const std::optional<platform::KeyPressed> press = menu_key(event);
    return press && !press->repeat && press->key == key && press->character == character;
}

inline bool is_press(const platform::WindowEvent& event, char character) {
    return is_press(event, platform::Key::character, character);
}

} // namespace flakfall::ui
