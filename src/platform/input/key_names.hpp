#pragma once

#include "platform/sdl.hpp"
#include "platform/window/window_event.hpp"

#include <string>

namespace flakfall::platform {

/// The stored name of the key with a scancode. A key that a US keyboard lacks may have no name in
/// SDL, and goes by its number in the USB standard: "key:Key 100".
inline Control control_at(SDL_Scancode place) {
    const std::string name = SDL_GetScancodeName(place);
    return "key:" + (name.empty() ? "Key " + std::to_string(place) : name);
}

/// A key's scancode; `SDL_SCANCODE_UNKNOWN` if there is no such key.
inline SDL_Scancode place_of_key(const Control& control) {
    for (int place = SDL_SCANCODE_A; place < SDL_NUM_SCANCODES; ++place) {
        if (control_at(static_cast<SDL_Scancode>(place)) == control) {
            return static_cast<SDL_Scancode>(place);
        }
    }
    return SDL_SCANCODE_UNKNOWN;
}

} // namespace flakfall::platform
