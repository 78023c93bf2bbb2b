#include "platform/input/controls.hpp"

#include "core/utf8.hpp"
#include "platform/input/key_names.hpp"
#include "platform/sdl.hpp"

#include <array>

namespace flakfall::platform {
namespace {

constexpr std::array<std::string_view, 5> mouse_buttons{"left", "middle", "right", "back",
                                                        "forward"};

} // namespace

Control control_of(Button button) {
    return "mouse:" + std::string{mouse_buttons[static_cast<std::size_t>(button)]};
}

InputDevice device_of(const Control& control) {
    return control.starts_with("key:")     ? InputDevice::keyboard
           : control.starts_with("mouse:") ? InputDevice::mouse
           : control == finger_control     ? InputDevice::touch
                                           : InputDevice::pad;
}

bool is_control(const Control& control) {
    const std::string name = control.substr(control.find(':') + 1);
    switch (device_of(control)) {
    case InputDevice::keyboard: return place_of_key(control) != SDL_SCANCODE_UNKNOWN;
    case InputDevice::mouse: return std::ranges::find(mouse_buttons, name) != mouse_buttons.end();
    default:
        return control.starts_with("pad:") && name == lower_case(name) &&
               (name == "lefttrigger" || name == "righttrigger" ||
                SDL_GameControllerGetButtonFromString(name.c_str()) !=
                    SDL_CONTROLLER_BUTTON_INVALID);
    }
}

} // namespace flakfall::platform
