#pragma once

#include "platform/input/rumble.hpp"
#include "platform/sdl.hpp"
#include "platform/window/window_event.hpp"

#include <array>
#include <deque>
#include <map>
#include <optional>

namespace flakfall::platform {

/// The game controllers: opens them as they come, and turns what they do into events.
class Pads {
public:
    /// Starts SDL's controller support. If that fails, there are simply no pads.
    Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    bool empty() const { return pads_.empty(); }
    void translate(const SDL_Event& event, std::deque<WindowEvent>& events);
    /// Adds repeat presses for a direction that is held, as a keyboard does.
    void repeat_held(std::deque<WindowEvent>& events);
    void rumble(const Rumble& rumble);

private:
    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> handle;
        SDL_JoystickID id = 0;
        std::array<float, SDL_CONTROLLER_AXIS_MAX> axes{};
        std::array<bool, 2> triggers{};
        Key stick_direction = Key::other;
        Key held_direction = Key::other;
        Uint64 repeats_at = 0;
    };

    void plug_in(int device, std::deque<WindowEvent>& events);
    static void hold(Pad& pad, Key direction);
    static void move_axis(int number, Pad& pad, const SDL_ControllerAxisEvent& event,
                          std::deque<WindowEvent>& events);

    bool started_;
    std::map<int, Pad> pads_;
};

} // namespace flakfall::platform
