#pragma once

#include "app/screen.hpp"
#include "ui/transition.hpp"

#include <memory>

namespace flakfall::app {

/// The open screens. Any screen may change the stack at any time, even to remove itself.
class ScreenStack {
public:
    void pop();
    void clear();

    template <typename Next, typename... Arguments>
    Next& open(Arguments&&... arguments) {
        auto screen = std::make_unique<Next>(std::forward<Arguments>(arguments)...);
        Next& opened = *screen;
        push(std::move(screen));
        return opened;
    }

    bool empty() const { return screens_.empty(); }
    const Screen& top() const { return *screens_.back(); }
    bool is_still() const;
    bool holds_a_run() const;
    bool plays_a_mission() const;
    bool edits_the_data() const;

    void handle(const platform::WindowEvent& event);
    void update(double seconds);
    void reload();
    void save();
    /// Draws the visible screens, without any transition.
    void draw(Frame& frame);
    /// Draws the visible screens, with a transition for a new top screen. With `calm` it only fades
    /// in.
    void draw_in_motion(Frame& frame, bool calm);
    bool is_in_motion() const { return change_ != Change::none || transition_.is_running(); }

private:
    enum class Change { none, page, field };

    void push(std::unique_ptr<Screen> screen);
    std::size_t lowest_seen() const;
    /// Draws the visible screens, and returns the index of the top screen's first overlay item.
    std::size_t draw_each(Frame& frame);

    Change change_ = Change::none; ///< What has changed since the last frame.
    ui::Transition transition_;
    std::vector<std::unique_ptr<Screen>> screens_;
    /// Closed screens, kept alive until the next update as their methods may still be running.
    std::vector<std::unique_ptr<Screen>> closed_;
};

} // namespace flakfall::app
