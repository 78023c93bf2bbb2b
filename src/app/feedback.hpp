#pragma once

#include "platform/input/rumble.hpp"
#include "storage/settings/settings.hpp"
#include "ui/devices.hpp"

namespace flakfall::app {

/// The music and the rumble that the screens ask for. The frame loop carries them out.
class Feedback {
public:
    Feedback(const storage::Settings& settings, const ui::Devices& devices)
        : settings_(settings), devices_(devices) {}

    /// Rumbles the pads, scaled by the rumble setting, if a pad was used last or two people are
    /// playing.
    void shake_pads(platform::Rumble wanted, int players = 1) {
        const float strength = static_cast<float>(settings_.rumble) / 100;
        if (strength > 0 && (players > 1 || devices_.last_used() == platform::InputDevice::pad)) {
            rumble = {wanted.heavy * strength, wanted.light * strength, wanted.seconds};
        }
    }

    Name music;
    float danger = 0; ///< The music's intensity, from 0 to 1: decides how many layers play.
    std::optional<platform::Rumble> rumble; ///< Sent to the pads at the end of the frame.

private:
    const storage::Settings& settings_;
    const ui::Devices& devices_;
};

} // namespace flakfall::app
