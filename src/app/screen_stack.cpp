#include "app/screen_stack.hpp"

#include <algorithm>
#include <utility>

namespace flakfall::app {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    change_ = screen->hides_the_rest() ? Change::field : std::max(change_, Change::page);
    screens_.push_back(std::move(screen));
}

void ScreenStack::pop() {
    change_ = top().hides_the_rest() ? Change::field : std::max(change_, Change::page);
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    closed_.back()->close();
    if (!empty()) {
        screens_.back()->uncovered();
    }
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
    return (!empty() && top().is_static()) ||
           std::any_of(screens_.begin() + static_cast<std::ptrdiff_t>(lowest_seen()),
                       screens_.end(), [](const auto& screen) { return screen->stops_time(); });
}

bool ScreenStack::holds_a_run() const {
    return std::ranges::any_of(screens_, &Screen::holds_a_run);
}

bool ScreenStack::plays_a_mission() const {
    return !empty() && screens_[lowest_seen()]->plays_a_mission();
}

bool ScreenStack::edits_the_data() const {
    return std::ranges::any_of(screens_, &Screen::edits_the_data);
}

void ScreenStack::handle(const platform::WindowEvent& event) {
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

void ScreenStack::save() {
    for (const std::unique_ptr<Screen>& screen : screens_) {
        screen->save();
    }
}

std::size_t ScreenStack::draw_each(Frame& frame) {
    std::size_t first = 0;
    for (std::size_t index = lowest_seen(); index < screens_.size(); ++index) {
        first = frame.overlay.items.size();
        screens_[index]->draw(frame, index + 1 == screens_.size());
    }
    return first;
}

void ScreenStack::draw(Frame& frame) {
    draw_each(frame);
}

void ScreenStack::draw_in_motion(Frame& frame, bool calm) {
    const Change change = std::exchange(change_, Change::none);
    if (change == Change::field) {
        transition_.begin(ui::Transition::Kind::dawn);
    } else if (change == Change::page && !top().blocks_screensaver()) {
        transition_.begin(calm ? ui::Transition::Kind::fade : ui::Transition::Kind::rise);
    } else if (change == Change::page) {
        transition_ = {}; // A resumed game must be seen at once.
    }
    transition_.apply(frame, draw_each(frame));
}

} // namespace flakfall::app
