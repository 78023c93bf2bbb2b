#pragma once

#include "draw/draw_list.hpp"
#include "ui/hotkey.hpp"
#include "ui/layout.hpp"

namespace flakfall::app {

/// One page of the game. Screens lie on a stack: all are drawn, and the top one gets the events.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void handle(const platform::WindowEvent& event) = 0;
    virtual void update(double /*seconds*/) {}
    virtual void draw(Frame& frame, bool on_top) = 0;

    /// The boxes of the screen's widgets, as they were last drawn.
    virtual const ui::Boxes& boxes() const = 0;

    /// Called when the data has been reloaded.
    virtual void reload() {}

    /// Called on every screen when the program may be ended without warning.
    virtual void save() {}

    /// Called when the screen above has closed.
    virtual void uncovered() {}

    /// Called when the screen is taken off the stack.
    virtual void close() {}

    /// Whether the screen has its own field, so that those below are neither drawn nor updated.
    virtual bool hides_the_rest() const { return false; }
    /// Whether the screen has a run under way, which a change of rules would leave unscored.
    virtual bool holds_a_run() const { return false; }
    /// Whether the screen has one of the content's missions, under way or over.
    virtual bool plays_a_mission() const { return false; }

    /// Whether the screen writes the data's files itself, so that reloading waits until it is
    /// closed.
    virtual bool edits_the_data() const { return false; }

    /// Whether the screens below are paused while this screen is on the stack.
    virtual bool stops_time() const { return false; }
    /// Whether nothing moves while the screen is on top, so that no frames need be drawn.
    virtual bool is_static() const { return false; }
    virtual bool stops_music() const { return false; }
    /// Whether the screen may be played or watched for long without the mouse or keyboard.
    virtual bool blocks_screensaver() const { return false; }
    virtual bool draws_pointer() const { return false; }
    virtual bool takes_text() const { return false; }
    /// Whether pasting is a command of the screen now, whatever the clipboard holds.
    virtual bool takes_paste() const { return false; }
    virtual bool takes_every_key() const { return takes_text(); }
};

} // namespace flakfall::app
