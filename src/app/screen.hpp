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

    /// Whether it has a field of its own, so that the screens below are neither drawn nor updated.
    virtual bool hides_the_rest() const { return false; }
    /// Whether time stands still for as long as it is on the stack.
    virtual bool stops_time() const { return false; }
    virtual bool stops_music() const { return false; }
    virtual bool draws_pointer() const { return false; }
    virtual bool takes_text() const { return false; }
    virtual bool takes_every_key() const { return takes_text(); }
};

/// The key that an event is, or that it stands for in a menu.
inline std::optional<KeyPressed> menu_key(const WindowEvent& event) {
    if (const auto* pad = std::get_if<PadPressed>(&event)) {
        return KeyPressed{.key = pad->key, .repeat = pad->repeat};
    }
    const auto* key = std::get_if<KeyPressed>(&event);
    return key != nullptr ? std::optional{*key} : std::nullopt;
}

/// Whether an event is a fresh press of that key, or of what stands for it on a pad.
inline bool is_press(const WindowEvent& event, Key key, char character = 0) {
    const std::optional<KeyPressed> press = menu_key(event);
    return press && !press->repeat && press->key == key && press->character == character;
}

inline bool is_press(const WindowEvent& event, char character) {
    return is_press(event, Key::character, character);
}

} // namespace flakfall
