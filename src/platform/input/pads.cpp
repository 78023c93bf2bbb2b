#include "platform/input/pads.hpp"

#include <string_view>

namespace flakfall::platform {
namespace {

constexpr Uint64 first_repeat_ms = 400;
constexpr Uint64 later_repeat_ms = 110;
// An axis is pressed once past `pressed_beyond`, and until it is back within `released_within`.
constexpr float pressed_beyond = 0.6F;
constexpr float released_within = 0.35F;

Key meaning_of(SDL_GameControllerButton button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return Key::enter;
    case SDL_CONTROLLER_BUTTON_B: return Key::escape;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Key::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Key::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Key::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Key::right;
    default: return Key::other;
    }
}

Key direction_of_tilt(Vec2 tilt, Key before) {
    if (length(tilt) < pressed_beyond) {
        return length(tilt) < released_within ? Key::other : before;
    }
    if (before != Key::other) {
        return before;
    }
    return std::abs(tilt.x) > std::abs(tilt.y) ? (tilt.x < 0 ? Key::left : Key::right)
                                               : (tilt.y < 0 ? Key::up : Key::down);
}

Control pad_control(const char* name) {
    return std::string{"pad:"} + (name != nullptr ? name : "");
}

std::string name_of_pad(int device) {
    const char* name = SDL_JoystickNameForIndex(device);
    return name != nullptr ? name : "Controller";
}

bool mentions(const char* text, std::string_view part) {
    return text != nullptr && std::string_view{text}.find(part) != std::string_view::npos;
}

/// Guesses whether a pad of a type unknown to SDL has Nintendo's layout, as 8BitDo's do: its
/// mapping depends on the hint about labels or, in a browser, its name holds Nintendo's vendor
/// number.
bool has_nintendo_labels(SDL_GameController* pad) {
    char* mapping = SDL_GameControllerMapping(pad);
    const bool depends_on_hint = mentions(mapping, SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS);
    SDL_free(mapping);
    return depends_on_hint ||
           mentions(SDL_JoystickName(SDL_GameControllerGetJoystick(pad)), "057e");
}

PadMaker maker_of(SDL_GameController* pad) {
    if (mentions(SDL_GameControllerName(pad), "GameCube")) {
        return PadMaker::by_position;
    }
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadMaker::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: return PadMaker::by_position;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadMaker::nintendo;
    default: return has_nintendo_labels(pad) ? PadMaker::nintendo : PadMaker::xbox;
    }
}

/// Starts SDL's controllers with buttons reported by position. Reporting Nintendo's by label would
/// put Classic's left silo on the top button.
bool start_pads() {
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

} // namespace

Pads::Pads() : started_(start_pads()) {}

Pads::~Pads() {
    pads_.clear();
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Pads::plug_in(int device, std::deque<WindowEvent>& events) {
    Pad pad;
    pad.handle.reset(SDL_GameControllerOpen(device));
    if (!pad.handle) {
        const std::string cause = SDL_GetError();
        events.emplace_back(Trouble{{"“{pad}” cannot be opened: {cause}. Plug it in again."_t,
                                     {{"pad", name_of_pad(device)}, {"cause", cause}}}});
        return;
    }
    pad.id = SDL_JoystickGetDeviceInstanceID(device);
    if (std::ranges::any_of(pads_, [&](const auto& open) { return open.second.id == pad.id; })) {
        return;
    }
    int number = 0;
    while (pads_.contains(number)) {
        ++number;
    }
    events.emplace_back(PadPlugged{number, true, maker_of(pad.handle.get())});
    pads_.emplace(number, std::move(pad));
}

void Pads::rumble(const Rumble& rumble) {
    const auto speed = [](float share) { return static_cast<Uint16>(clamp01(share) * 0xffff); };
    for (const auto& [number, pad] : pads_) {
        // The call fails on a pad without motors, which is no fault.
        SDL_GameControllerRumble(pad.handle.get(), speed(rumble.heavy), speed(rumble.light),
                                 static_cast<Uint32>(rumble.seconds * 1000));
    }
}

void Pads::hold(Pad& pad, Key direction) {
    pad.held_direction = direction;
    pad.repeats_at = SDL_GetTicks64() + first_repeat_ms;
}

void Pads::move_axis(int number, Pad& pad, const SDL_ControllerAxisEvent& event,
                     std::deque<WindowEvent>& events) {
    const float value = pad.axes.at(event.axis) =
        std::max(static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
    if (event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        bool& pulled = pad.triggers.at(event.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT);
        const Control control = pad_control(
            SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.axis)));
        if (pulled ? value < released_within : value > pressed_beyond) {
            pulled = !pulled;
            events.push_back(pulled ? WindowEvent{PadPressed{number, control}}
                                    : Released{control, number});
        }
        return;
    }
    const Vec2 left{pad.axes[SDL_CONTROLLER_AXIS_LEFTX], pad.axes[SDL_CONTROLLER_AXIS_LEFTY]};
    const Vec2 right{pad.axes[SDL_CONTROLLER_AXIS_RIGHTX], pad.axes[SDL_CONTROLLER_AXIS_RIGHTY]};
    const Vec2 tilt = length(right) > length(left) ? right : left;
    events.emplace_back(StickMoved{number, tilt});
    if (const Key direction = direction_of_tilt(tilt, pad.stick_direction);
        direction != pad.stick_direction) {
        hold(pad, pad.stick_direction = direction);
        if (direction != Key::other) {
            events.emplace_back(PadPressed{number, {}, direction});
        }
    }
}

void Pads::translate(const SDL_Event& event, std::deque<WindowEvent>& events) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(event.cdevice.which, events);
        return;
    }
    if (event.type == SDL_JOYDEVICEADDED &&
        SDL_IsGameController(event.jdevice.which) == SDL_FALSE) {
        events.emplace_back(Trouble{
            {"“{pad}” cannot be used as a pad, as its buttons are unknown. Switch it to its XInput mode, or describe it in SDL_GAMECONTROLLERCONFIG."_t,
             {{"pad", name_of_pad(event.jdevice.which)}}}});
        return;
    }
    const bool is_button =
        event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    if (!is_button && event.type != SDL_CONTROLLERAXISMOTION &&
        event.type != SDL_CONTROLLERDEVICEREMOVED) {
        return;
    }
    const auto found = std::ranges::find_if(
        pads_, [&](const auto& open) { return open.second.id == event.cdevice.which; });
    if (found == pads_.end()) {
        return;
    }
    auto& [number, pad] = *found;
    if (event.type == SDL_CONTROLLERAXISMOTION) {
        move_axis(number, pad, event.caxis, events);
    } else if (!is_button) {
        events.emplace_back(PadPlugged{number, false});
        pads_.erase(found);
    } else {
        const auto button = static_cast<SDL_GameControllerButton>(event.cbutton.button);
        const Control control = pad_control(SDL_GameControllerGetStringForButton(button));
        const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
        events.push_back(down ? WindowEvent{PadPressed{number, control, meaning_of(button)}}
                              : Released{control, number});
        hold(pad,
             down && button >= SDL_CONTROLLER_BUTTON_DPAD_UP ? meaning_of(button) : Key::other);
    }
}

void Pads::repeat_held(std::deque<WindowEvent>& events) {
    for (auto& [number, pad] : pads_) {
        if (pad.held_direction != Key::other && SDL_GetTicks64() >= pad.repeats_at) {
            pad.repeats_at = SDL_GetTicks64() + later_repeat_ms;
            events.emplace_back(PadPressed{number, {}, pad.held_direction, true});
        }
    }
}

} // namespace flakfall::platform
