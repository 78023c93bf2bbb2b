#include "app/screen_stack.hpp"

#include <algorithm>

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

std::size_t ScreenStack::lowest_seen() const {
    std::size_t lowest = screens_.size();
    while (lowest > 0 && !screens_[--lowest]->hides_the_rest()) {
    }
    return lowest;
}

bool ScreenStack::is_still() const {
    return std::any_of(screens_.begin() + static_cast<std::ptrdiff_t>(lowest_seen()),
                       screens_.end(), [](const auto& screen) { return screen->stops_time(); });
}

void ScreenStack::handle(const WindowEvent& event) {
    if (!empty()) {
        screens_.back()->handle(event);
    }
}

void ScreenStack::update(double seconds) {
    closed_.clear();
    const bool still = is_still();
    for (std::size_t index = lowest_seen(); index < screens_.size(); ++index) {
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
    for (std::size_t index = lowest_seen(); index < screens_.size(); ++index) {
        screens_[index]->draw(frame, index + 1 == screens_.size());
    }
}

} // namespace flakfall
