#include "ui/devices.hpp"

namespace flakfall::ui {

std::optional<Press> press_in(const platform::WindowEvent& event) {
    if (const auto* key = std::get_if<platform::KeyPressed>(&event);
        key != nullptr && !key->repeat) {
        return Press{key->control};
    }
    if (const auto* pad = std::get_if<platform::PadPressed>(&event);
        pad != nullptr && !pad->control.empty()) {
        return Press{pad->control, pad->pad};
    }
    if (const auto* finger = std::get_if<platform::FingerPressed>(&event)) {
        return Press{platform::finger_control, finger->id};
    }
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    return click != nullptr ? std::optional{Press{platform::control_of(click->button)}}
                            : std::nullopt;
}

text::Message Devices::label(const platform::Control& control) const {
    const auto maker = makers_.find(last_pad_);
    return platform::label_of(control,
                              maker != makers_.end() ? maker->second : platform::PadMaker::xbox);
}

void Devices::handle(const platform::WindowEvent& event) {
    if (const auto* pad = std::get_if<platform::PadPressed>(&event)) {
        last_pad_ = pad->pad;
    }
    if (const std::optional<Press> press = press_in(event)) {
        held_.insert(*press);
        last_used_ = platform::device_of(press->control);
    } else if (const auto* released = std::get_if<platform::Released>(&event)) {
        held_.erase({released->control, released->pad});
    } else if (const auto* finger = std::get_if<platform::FingerLifted>(&event)) {
        held_.erase({platform::finger_control, finger->id});
    } else if (const auto* stick = std::get_if<platform::StickMoved>(&event)) {
        sticks_[stick->pad] = stick->tilt;
    } else if (const auto* plug = std::get_if<platform::PadPlugged>(&event);
               plug != nullptr && plug->in) {
        sticks_[plug->pad] = {};
        makers_[plug->pad] = plug->maker;
    } else if (plug != nullptr) {
        sticks_.erase(plug->pad);
        std::erase_if(held_, [&](const Press& held) {
            return platform::device_of(held.control) == platform::InputDevice::pad &&
                   held.pad == plug->pad;
        });
    } else if (std::holds_alternative<platform::PadPressed>(event)) {
        last_used_ = platform::InputDevice::pad;
    } else if (std::holds_alternative<platform::PointerMoved>(event)) {
        last_used_ = platform::InputDevice::mouse;
    } else if (std::holds_alternative<platform::FocusLost>(event)) {
        // The releases of held controls will go to another window.
        held_.clear();
        for (auto& [pad, tilt] : sticks_) {
            tilt = {};
        }
    }
}

} // namespace flakfall::ui
