#include "ui/widgets/text_fields.hpp"

#include <utility>

namespace flakfall::ui {

Widget typed_line(const TextEdit& edit, TextStyle style, Color color, Align align) {
    const TextEdit::Shown shown = edit.shown();
    Widget typed = line(shown.before + shown.composition + shown.after, style, color, align);
    typed.text->caret = {shown.before.size() + shown.composition.size(), shown.before.size(),
                         edit.is_selected()};
    return typed;
}

Widget TextFields::field(const Palette& colors, const std::string& id, const std::string& words,
                         TextStyle style, const Accept& accept, bool live) {
    const bool is_active = typing_ && typing_->id == id;
    if (std::exchange(follows_active_, is_active)) {
        next_ = {id, TextEdit{words}, accept, live};
    }
    Widget box = is_active ? typed_line(typing_->edit, style, colors.text)
                           : line(words, style, colors.text).cut_to(1);
    return box.padding(6, 0)
        .named(id)
        .repeats()
        .on_press(
            [=, this] {
                typing_ = {id, TextEdit{words}, accept, live};
            },
            nullptr)
        .painted([is_active](const Canvas& canvas) {
            const Palette& inks = canvas.colors;
            canvas.list.add(Panel{canvas.box.grown(-1), is_active        ? inks.accent
                                                        : canvas.pointed ? inks.muted
                                                                         : inks.spent});
            canvas.list.add(Panel{canvas.box.grown(-2), inks.border});
        });
}

Widget TextFields::paragraph_field(const Palette& colors, const std::string& id,
                                   const std::string& words, TextStyle style,
                                   const Accept& accept) {
    Widget box = field(colors, id, words, style, accept, true).padding(8, 6);
    box.text->is_paragraph = true;
    box.text->most_lines = 0;
    return box;
}

bool TextFields::handle(const platform::WindowEvent& event) {
    if (std::holds_alternative<platform::PointerPressed>(event)) {
        typing_.reset();
    }
    if (!typing_ || typing_->edit.handle_composing(event)) {
        return is_typing();
    }
    const auto* key = std::get_if<platform::KeyPressed>(&event);
    if (const auto* typed = std::get_if<platform::TextTyped>(&event)) {
        typing_->edit.type(typed->text);
    } else if (key == nullptr || key->key == platform::Key::f3) {
        return false;
    } else if (key->control == "key:Tab") {
        if (next_ && typing_->accept(typing_->edit.text())) {
            typing_ = std::exchange(next_, std::nullopt);
        }
        return true;
    } else if (key->key == platform::Key::escape ||
               (key->key == platform::Key::enter && typing_->accept(typing_->edit.text()))) {
        typing_.reset();
    } else {
        typing_->edit.press(key->key);
    }
    if (typing_ && typing_->live) {
        typing_->accept(typing_->edit.text());
    }
    return true;
}

} // namespace flakfall::ui
