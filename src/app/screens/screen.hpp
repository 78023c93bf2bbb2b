#pragma once

#include "draw/draw_list.hpp"
#include "platform/window_event.hpp"

namespace flakfall {

/// One page of the game. Screens lie on a stack: all are drawn, and the top one gets the events.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void handle(const WindowEvent& event) = 0;
    virtual void update(double /*seconds*/) {}
    virtual void draw(Frame& frame, bool on_top) = 0;

    /// Called when the shell has new content.
    virtual void reload() {}

    /// Called as it is taken off the stack.
    virtual void close() {}

    /// Whether time stands still for as long as it is on top.
    virtual bool stops_time() const { return false; }
    virtual bool draws_pointer() const { return false; }
    virtual bool takes_text() const { return false; }
};

/// Whether an event is a fresh press of that key.
inline bool is_press(const WindowEvent& event, Key key, char character = 0) {
    const auto* press = std::get_if<KeyPressed>(&event);
    return press != nullptr && !press->repeat && press->key == key && press->character == character;
}

inline bool is_press(const WindowEvent& event, char character) {
    return is_press(event, Key::character, character);
}

} // namespace flakfall
