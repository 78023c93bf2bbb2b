#pragma once

#include "app/screen.hpp"
#include "ui/transition.hpp"

#include <memory>

namespace flakfall::app {

/// A screen may change the stack at any time, and take itself off it too.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen);
    void pop();
    void clear();

    template <typename Next, typename... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Next>(std::forward<Arguments>(arguments)...));
    }

    /// Closes every screen, and only then makes the new one.
    template <typename Next, typename... Arguments>
    void restart_with(Arguments&&... arguments) {
        clear();
        open<Next>(std::forward<Arguments>(arguments)...);
    }

    bool empty() const { return screens_.empty(); }
    const Screen& top() const { return *screens_.back(); }
    bool is_still() const;
    bool holds_a_run() const;

    void handle(const platform::WindowEvent& event);
    void update(double seconds);
    void reload();
    void save();
    /// As they are once the top one has come in.
    void draw(Frame& frame);
    /// A new top screen comes in over the next frames; when `calm`, without moving.
    void draw_in_motion(Frame& frame, bool calm);
    bool is_in_motion() const { return change_ != Change::none || transition_.is_running(); }

private:
    enum class Change { none, page, field };

    std::size_t lowest_seen() const;
    /// Gives the place of the top screen's first item in the overlay.
    std::size_t draw_each(Frame& frame);

    Change change_ = Change::none; ///< Since the last frame.
    ui::Transition transition_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_; ///< Kept until their code has returned.
};

} // namespace flakfall::app
