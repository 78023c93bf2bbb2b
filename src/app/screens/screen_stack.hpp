#pragma once

#include "app/screens/screen.hpp"

#include <memory>

namespace flakfall {

/// A screen may change the stack at any time, and take itself off it too.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
    void pop();
    void clear();

    /// Closes every screen, and only then makes the new one.
    template <typename Next, typename Argument>
    void restart_with(Argument& argument) {
        clear();
        push(std::make_unique<Next>(argument));
    }

    bool empty() const { return screens_.empty(); }
    const Screen& top() const { return *screens_.back(); }
    bool is_still() const { return !empty() && top().stops_time(); }

    void handle(const WindowEvent& event);
    void update(double seconds);
    void reload();
    void draw(Frame& frame);

private:
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_; ///< Kept until their code has returned.
};

} // namespace flakfall
