#include "ui/hotkey.hpp"

#include "ui/devices.hpp"

namespace flakfall::ui {

bool Hotkey::is_pressed_in(const platform::WindowEvent& event) const {
    // Confirm and back match by meaning, wherever the keyboard layout puts those keys.
    if (*this == confirm_key) {
        return is_press(event, platform::Key::enter) || is_press(event, platform::Key::space);
    }
    if (*this == back_key) {
        return is_press(event, platform::Key::escape);
    }
    const platform::Control control = press_in(event).value_or(Press{}).control;
    return !control.empty() && (control == key || control == button);
}

std::optional<platform::KeyPressed> menu_key(const platform::WindowEvent& event) {
    if (const auto* pad = std::get_if<platform::PadPressed>(&event)) {
        return platform::KeyPressed{.key = pad->key, .repeat = pad->repeat};
    }
    const auto* key = std::get_if<platform::KeyPressed>(&event);
    return key != nullptr ? std::optional{*key} : std::nullopt;
}

bool is_press(const platform::WindowEvent& event, platform::Key key) {
    const std::optional<platform::KeyPressed> press = menu_key(event);
    return press && !press->repeat && press->key == key;
}

Nudge nudge_in(const platform::WindowEvent& event) {
    switch (menu_key(event).value_or(platform::KeyPressed{}).key) {
    case platform::Key::left: return {-1, 0};
    case platform::Key::right: return {1, 0};
    case platform::Key::up: return {0, -1};
    case platform::Key::down: return {0, 1};
    default: return {};
    }
}

bool is_menu_control(const platform::WindowEvent& event) {
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    return (click != nullptr && click->button == platform::Button::left) ||
           std::holds_alternative<platform::FingerPressed>(event) || nudge_in(event) ||
           confirm_key.is_pressed_in(event) || back_key.is_pressed_in(event);
}

} // namespace flakfall::ui
