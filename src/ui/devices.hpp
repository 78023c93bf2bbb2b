#pragma once

#include "platform/input/controls.hpp"

#include <map>
#include <optional>
#include <set>

namespace flakfall::ui {

/// A fresh press of any key or button.
struct Press {
    platform::Control control;
    int pad = 0; ///< Or the id of a finger.

    friend auto operator<=>(const Press&, const Press&) = default;
};

std::optional<Press> press_in(const platform::WindowEvent& event);

/// The current state of the input devices: connected pads, held controls and stick tilts.
class Devices {
public:
    void handle(const platform::WindowEvent& event);

    const std::set<Press>& held() const { return held_; }
    /// Each pad that is plugged in, and the tilt of its stick.
    const std::map<int, Vec2>& sticks() const { return sticks_; }
    platform::InputDevice last_used() const { return last_used_; }
    /// A control's label, as printed on the keyboard or on the pad that was last used.
    text::Message label(const platform::Control& control) const;

    /// Says which device to expect, before any has been used.
    void expect(platform::InputDevice device) { last_used_ = device; }

private:
    std::set<Press> held_;
    std::map<int, Vec2> sticks_;
    std::map<int, platform::PadMaker> makers_;
    int last_pad_ = 0;
    platform::InputDevice last_used_ = platform::InputDevice::mouse;
};

} // namespace flakfall::ui
