#include "platform/event_translation.hpp"

#include "platform/controls.hpp"

namespace flakfall {
namespace {

Key named_key(SDL_Scancode place) {
    switch (place) {
    case SDL_SCANCODE_ESCAPE: return Key::escape;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return Key::enter;
    case SDL_SCANCODE_SPACE: return Key::space;
    case SDL_SCANCODE_TAB: return Key::tab;
    case SDL_SCANCODE_BACKSPACE: return Key::backspace;
    case SDL_SCANCODE_DELETE: return Key::erase;
    case SDL_SCANCODE_HOME: return Key::home;
    case SDL_SCANCODE_END: return Key::end;
    case SDL_SCANCODE_UP: return Key::up;
    case SDL_SCANCODE_DOWN: return Key::down;
    case SDL_SCANCODE_LEFT: return Key::left;
    case SDL_SCANCODE_RIGHT: return Key::right;
    case SDL_SCANCODE_F3: return Key::f3;
    case SDL_SCANCODE_F11: return Key::f11;
    default: return Key::other;
    }
}

char character_at(SDL_Scancode place) {
    const auto in_row = [&](SDL_Scancode first, SDL_Scancode last, char letter) {
        return place >= first && place <= last ? letter + (place - first) : 0;
    };
    return static_cast<char>(in_row(SDL_SCANCODE_A, SDL_SCANCODE_Z, 'a') +
                             in_row(SDL_SCANCODE_1, SDL_SCANCODE_9, '1') +
                             in_row(SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_9, '1'));
}

Control control_at(SDL_Scancode place) {
    return std::string{"key:"} + SDL_GetScancodeName(place);
}

KeyPressed key_press(const SDL_KeyboardEvent& event) {
    const char character = character_at(event.keysym.scancode);
    return {character != 0 ? Key::character : named_key(event.keysym.scancode), character,
            (event.keysym.mod & KMOD_ALT) != 0, event.repeat != 0,
            control_at(event.keysym.scancode)};
}

std::optional<WindowEvent> button_change(const SDL_MouseButtonEvent& event, Vec2 density) {
    if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_X2) {
        return std::nullopt;
    }
    const auto button = static_cast<Button>(event.button - SDL_BUTTON_LEFT);
    if (event.type == SDL_MOUSEBUTTONUP) {
        return Released{control_of(button)};
    }
    return PointerPressed{to_drawn_pixels(event.x, event.y, density), button};
}

} // namespace

Vec2 to_drawn_pixels(int x, int y, Vec2 density) {
    return {(static_cast<float>(x) + 0.5F) * density.x, (static_cast<float>(y) + 0.5F) * density.y};
}

std::optional<WindowEvent> translate(const SDL_Event& event, Vec2 density) {
    switch (event.type) {
    case SDL_QUIT: return CloseAsked{};
    case SDL_KEYDOWN: return key_press(event.key);
    case SDL_TEXTINPUT: return TextTyped{event.text.text};
    case SDL_MOUSEMOTION:
        return PointerMoved{to_drawn_pixels(event.motion.x, event.motion.y, density)};
    case SDL_KEYUP: return Released{control_at(event.key.keysym.scancode)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return button_change(event.button, density);
    case SDL_KEYMAPCHANGED:
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: return WindowChanged{};
    case SDL_MOUSEWHEEL: return WheelTurned{event.wheel.y};
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
            return FocusLost{};
        }
        return WindowChanged{};
    default: return std::nullopt;
    }
}

} // namespace flakfall
