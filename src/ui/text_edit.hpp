#pragma once

#include "platform/window_event.hpp"

namespace flakfall {

/// One line of text that is being typed. It begins wholly selected, so typing replaces it.
class TextEdit {
public:
    explicit TextEdit(std::string text) : text_(std::move(text)), caret_(text_.size()) {}

    void type(std::string_view letters);
    void press(Key key);

    const std::string& text() const { return text_; }
    std::size_t caret() const { return caret_; } ///< In bytes.
    bool is_selected() const { return selected_; }

private:
    std::size_t letter_before() const;
    std::size_t letter_after() const;
    void erase(std::size_t from, std::size_t to);

    std::string text_;
    std::size_t caret_;
    bool selected_ = true;
};

} // namespace flakfall
