#pragma once

#include "ui/text_edit.hpp"
#include "ui/widget.hpp"

#include <functional>
#include <optional>
#include <string>

namespace flakfall::ui {

/// A line of text with its caret.
Widget typed_line(const TextEdit& edit, TextStyle style, Color color, Align align = Align::left);

/// The text fields of one screen, of which one at a time is being typed in.
class TextFields {
public:
    /// Takes typed text, and says whether it was accepted.
    using Accept = std::function<bool(const std::string&)>;

    /// A click starts the typing, Enter passes the text to `accept`, Tab also moves on, and Esc
    /// cancels. With `live`, every change is passed to `accept`.
    Widget field(const Palette& colors, const std::string& id, const std::string& words,
                 TextStyle style, const Accept& accept, bool live = false);

    /// A live field whose text wraps.
    Widget paragraph_field(const Palette& colors, const std::string& id, const std::string& words,
                           TextStyle style, const Accept& accept);

    /// Returns whether the typing took the event. A click ends the typing, and is not taken.
    bool handle(const platform::WindowEvent& event);
    bool is_typing() const { return typing_.has_value(); }

private:
    struct Typing {
        std::string id;
        TextEdit edit;
        Accept accept;
        bool live;
    };

    std::optional<Typing> typing_;
    std::optional<Typing> next_; ///< The field that was made after the active one.
    bool follows_active_ = false;
};

} // namespace flakfall::ui
