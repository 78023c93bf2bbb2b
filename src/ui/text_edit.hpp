#pragma once

#include "platform/window/window_event.hpp"

#include <string>
#include <string_view>
#include <utility>

namespace flakfall::ui {

/// One line of text that is being typed. It begins wholly selected, so typing replaces it.
class TextEdit {
public:
    explicit TextEdit(std::string text) : text_(std::move(text)), caret_(text_.size()) {}

    void type(std::string_view letters);
    void press(platform::Key key);
    /// Handles an input method's composition events, and returns whether it consumed the event.
    bool handle_composing(const platform::WindowEvent& event);

    const std::string& text() const { return text_; }
    bool is_selected() const { return selected_ && composition_.empty(); }

    /// What is shown: the text, with anything that is being composed just before the caret.
    struct Shown {
        std::string before;
        std::string composition;
        std::string after;
    };
    Shown shown() const;

private:
    std::size_t letter_before() const;
    std::size_t letter_after() const;
    void erase(std::size_t from, std::size_t to);

    std::string text_;
    std::string composition_;
    std::size_t caret_; ///< A byte offset into `text_`.
    bool selected_ = true;
};

} // namespace flakfall::ui
