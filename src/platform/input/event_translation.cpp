#include "platform/input/event_translation.hpp"

#include "core/utf8.hpp"
#include "platform/input/controls.hpp"
#include "platform/input/key_names.hpp"

namespace flakfall::platform {
namespace {

/// Maps a keycode to a `Key`. Keycodes follow the layout, which may swap Caps Lock and Esc, say.
Key named_key(SDL_Keycode meaning) {
    switch (meaning) {
    case SDLK_ESCAPE: return Key::escape;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Key::enter;
    case SDLK_SPACE: return Key::space;
    case SDLK_TAB: return Key::tab;
    case SDLK_BACKSPACE: return Key::backspace;
    case SDLK_DELETE: return Key::erase;
    case SDLK_HOME: return Key::home;
    case SDLK_END: return Key::end;
    case SDLK_UP: return Key::up;
    case SDLK_DOWN: return Key::down;
    case SDLK_LEFT: return Key::left;
    case SDLK_RIGHT: return Key::right;
    case SDLK_F3: return Key::f3;
    case SDLK_F11: return Key::f11;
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

KeyPressed key_press(const SDL_KeyboardEvent& event) {
    const char character = character_at(event.keysym.scancode);
    // A layout without Latin letters has its shortcuts where a US keyboard has them.
    const SDL_Keycode meaning = event.keysym.sym;
    const char letter =
        meaning >= SDLK_a && meaning <= SDLK_z ? static_cast<char>(meaning) : character;
    // Windows reports AltGr as Ctrl and Alt.
    const bool has_ctrl =
        (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (event.keysym.mod & KMOD_ALT) == 0;
    return {character != 0 ? Key::character : named_key(event.keysym.sym),
            character,
            (event.keysym.mod & KMOD_ALT) != 0,
            event.repeat != 0,
            control_at(event.keysym.scancode),
            has_ctrl ? letter : char{}};
}

std::optional<WindowEvent> button_change(const SDL_MouseButtonEvent& event, Vec2 density) {
    if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_X2) {
        return std::nullopt;
    }
    const auto button = static_cast<Button>(event.button - SDL_BUTTON_LEFT);
    if (event.type == SDL_MOUSEBUTTONUP) {
        return Released{control_of(button)};
    }
    return PointerPressed{to_drawn_pixels(event.x, event.y, density), button,
                          event.clicks > 0 && event.clicks % 2 == 0};
}

} // namespace

std::optional<WindowEvent> translate_finger(const SDL_Event& event, Vec2 window) {
    const SDL_TouchFingerEvent& finger = event.tfinger;
    const bool is_finger = event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION ||
                           event.type == SDL_FINGERUP;
    // A laptop's touchpad also reports fingers.
    if (!is_finger || SDL_GetTouchDeviceType(finger.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return std::nullopt;
    }
    const Vec2 pixel{finger.x * window.x, finger.y * window.y};
    const auto id = static_cast<int>(finger.fingerId);
    const double seconds = finger.timestamp / 1000.0;
    return event.type == SDL_FINGERDOWN     ? WindowEvent{FingerPressed{pixel, id, seconds}}
           : event.type == SDL_FINGERMOTION ? WindowEvent{FingerMoved{pixel, id}}
                                            : FingerLifted{id, seconds};
}

Vec2 to_drawn_pixels(int x, int y, Vec2 density) {
    return {(static_cast<float>(x) + 0.5F) * density.x, (static_cast<float>(y) + 0.5F) * density.y};
}

std::optional<WindowEvent> translate(const SDL_Event& event, Vec2 density) {
    switch (event.type) {
    case SDL_QUIT: return CloseAsked{};
    case SDL_DROPFILE: return FileDropped{to_path(event.drop.file)};
    case SDL_DROPTEXT: return TextPasted{event.drop.file};
    case SDL_KEYDOWN: return key_press(event.key);
    case SDL_TEXTINPUT: return TextTyped{event.text.text};
    case SDL_TEXTEDITING: return TextComposed{event.edit.text};
    case SDL_TEXTEDITING_EXT: return TextComposed{event.editExt.text};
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

} // namespace flakfall::platform
