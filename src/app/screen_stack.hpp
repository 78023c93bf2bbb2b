#pragma once

#include "app/screen.hpp"

#include <memory>

namespace flakfall {

/// A screen may change the stack at any time, and take itself off it too.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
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

    void handle(const WindowEvent& event);
    void update(double seconds);
    void reload();
    void draw(Frame& frame);

private:
    std::size_t lowest_seen() const;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_; ///< Kept until their code has returned.
};

} // namespace flakfall
