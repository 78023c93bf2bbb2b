#include "app/screens/screen_stack.hpp"

namespace flakfall {

void ScreenStack::pop() {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    closed_.back()->close();
}

void ScreenStack::clear() {
    while (!empty()) {
        pop();
    }
}

void ScreenStack::handle(const WindowEvent& event) {
    if (!empty()) {
        screens_.back()->handle(event);
    }
}

void ScreenStack::update(double seconds) {
    closed_.clear();
    const bool still = is_still();
    for (std::size_t index = 0; index < screens_.size(); ++index) {
        if (!still || index + 1 == screens_.size()) {
            screens_[index]->update(seconds);
        }
    }
}

void ScreenStack::reload() {
    for (const std::unique_ptr<Screen>& screen : screens_) {
        screen->reload();
    }
}

void ScreenStack::draw(Frame& frame) {
    for (const std::unique_ptr<Screen>& screen : screens_) {
        screen->draw(frame, screen == screens_.back());
    }
}

} // namespace flakfall
