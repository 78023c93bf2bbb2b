#include "platform/input/controls.hpp"

#include "core/utf8.hpp"
#include "platform/input/key_names.hpp"
#include "platform/sdl.hpp"

#include <array>
#include <map>

namespace flakfall::platform {
namespace {

constexpr std::array<std::string_view, 5> mouse_buttons{"left", "middle", "right", "back",
                                                        "forward"};

std::string name_within(const Control& control) {
    return control.substr(control.find(':') + 1);
}

std::string pad_label(const std::string& name, PadMaker maker) {
    static const std::map<std::string, std::array<const char*, 4>> by_maker{
        {"a", {"A", "Cross", "B", "Bottom"}},
        {"b", {"B", "Circle", "A", "Right"}},
        {"x", {"X", "Square", "Y", "Left"}},
        {"y", {"Y", "Triangle", "X", "Top"}},
        {"start", {"Start", "Options", "Plus", "Start"}},
        {"back", {"Back", "Share", "Minus", "Back"}},
        {"guide", {"Guide", "PS", "Home", "Home"}},
        {"leftshoulder", {"LB", "L1", "L", "Left bumper"}},
        {"rightshoulder", {"RB", "R1", "R", "Right bumper"}},
        {"lefttrigger", {"LT", "L2", "ZL", "Left trigger"}},
        {"righttrigger", {"RT", "R2", "ZR", "Right trigger"}},
        {"leftstick", {"Left stick click", "L3", "Left stick click", "Left stick click"}},
        {"rightstick", {"Right stick click", "R3", "Right stick click", "Right stick click"}}};
    if (const auto found = by_maker.find(name); found != by_maker.end()) {
        return found->second.at(static_cast<std::size_t>(maker));
    }
    return name.starts_with("dp") ? "D-pad " + name.substr(2) : capitalised(name);
}

} // namespace

Control control_of(Button button) {
    return "mouse:" + std::string{mouse_buttons[static_cast<std::size_t>(button)]};
}

InputDevice device_of(const Control& control) {
    return control.starts_with("key:")     ? InputDevice::keyboard
           : control.starts_with("mouse:") ? InputDevice::mouse
                                           : InputDevice::pad;
}

bool is_control(const Control& control) {
    const std::string name = name_within(control);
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

std::string plain_label_of(const Control& control) {
    const std::string name = name_within(control);
    switch (device_of(control)) {
    case InputDevice::keyboard: return name;
    case InputDevice::mouse: return capitalised(name) + " click";
    default: return pad_label(name, PadMaker::xbox);
    }
}

std::string label_of(const Control& control, PadMaker maker) {
    if (device_of(control) != InputDevice::keyboard) {
        return device_of(control) == InputDevice::pad ? pad_label(name_within(control), maker)
                                                      : plain_label_of(control);
    }
    const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(place_of_key(control)));
    return label.empty() ? plain_label_of(control) : label;
}

} // namespace flakfall::platform
