#include "ui/text_edit.hpp"

#include "core/utf8.hpp"

namespace flakfall::ui {
namespace {

constexpr std::size_t most_bytes = 800;

} // namespace

std::size_t TextEdit::letter_before() const {
    std::size_t before = 0;
    for (std::string_view rest{text_.data(), caret_}; !rest.empty(); take_letter(rest)) {
        before = caret_ - rest.size();
    }
    return before;
}

std::size_t TextEdit::letter_after() const {
    std::string_view rest = std::string_view{text_}.substr(caret_);
    if (!rest.empty()) {
        take_letter(rest);
    }
    return text_.size() - rest.size();
}

void TextEdit::erase(std::size_t from, std::size_t to) {
    caret_ = selected_ ? 0 : from;
    text_.erase(caret_, selected_ ? text_.size() : to - from);
    selected_ = false;
}

void TextEdit::type(std::string_view letters) {
    erase(caret_, caret_);
    if (text_.size() + letters.size() <= most_bytes) {
        text_.insert(caret_, letters);
        caret_ += letters.size();
    }
}

bool TextEdit::handle_composing(const platform::WindowEvent& event) {
    if (const auto* composed = std::get_if<platform::TextComposed>(&event)) {
        composition_ = composed->text;
        return true;
    }
    // Some systems also pass on the keys that the input method has used.
    const auto* key = std::get_if<platform::KeyPressed>(&event);
    const bool is_its_key = key != nullptr && !composition_.empty();
    if (std::holds_alternative<platform::TextTyped>(event) ||
        std::holds_alternative<platform::FocusLost>(event) ||
        (is_its_key && key->key == platform::Key::escape)) {
        composition_.clear();
    }
    return is_its_key;
}

TextEdit::Shown TextEdit::shown() const {
    if (selected_ && !composition_.empty()) {
        return {"", composition_, ""};
    }
    return {text_.substr(0, caret_), composition_, text_.substr(caret_)};
}

void TextEdit::press(platform::Key key) {
    switch (key) {
    case platform::Key::backspace: erase(letter_before(), caret_); break;
    case platform::Key::erase: erase(caret_, letter_after()); break;
    case platform::Key::left: caret_ = letter_before(); break;
    case platform::Key::right: caret_ = letter_after(); break;
    case platform::Key::home: caret_ = 0; break;
    case platform::Key::end: caret_ = text_.size(); break;
    default: return;
    }
    selected_ = false;
}

} // namespace flakfall::ui
