#include "ui/widgets.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

namespace flakfall::ui {
namespace {

constexpr float inset = 6;
constexpr int rows_a_notch = 3;
constexpr float scroll_bar_width = 8;

} // namespace

Rect take_left(Rect& box, float width) {
    const Rect strip{box.corner, {width, box.size.y}};
    box = {box.corner + Vec2{width, 0}, box.size - Vec2{width, 0}};
    return strip;
}

Rect take_top(Rect& box, float height) {
    const Rect strip{box.corner, {box.size.x, height}};
    box = {box.corner + Vec2{0, height}, box.size - Vec2{0, height}};
    return strip;
}

void Widgets::begin(DrawList& list) {
    list_ = &list;
    clickable_.clear();
    scrollers_.clear();
}

bool Widgets::handle(const platform::WindowEvent& event) {
    if (typing_ && handle_typing(event)) {
        return true;
    }
    if (const auto* wheel = std::get_if<platform::WheelTurned>(&event)) {
        for (const Scroller& scroller : scrollers_) {
            *scroller.first -= is_hovered(scroller.box) ? wheel->notches * rows_a_notch : 0;
        }
        return true;
    }
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    if (click == nullptr || click->button != platform::Button::left) {
        return false;
    }
    typing_.reset();
    const auto hit = std::ranges::find_if(
        clickable_, [&](const auto& entry) { return is_hovered(entry.first); });
    if (hit != clickable_.end()) {
        hit->second();
    }
    return hit != clickable_.end();
}

bool Widgets::handle_typing(const platform::WindowEvent& event) {
    if (typing_->edit.handle_composing(event)) {
        return true;
    }
    const auto* key = std::get_if<platform::KeyPressed>(&event);
    if (const auto* typed = std::get_if<platform::TextTyped>(&event)) {
        typing_->edit.type(typed->text);
    } else if (key == nullptr || key->key == platform::Key::f3) {
        return false;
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

void Widgets::label(Rect box, std::string text, Color color, Align align, bool bold) {
    const TextStyle look{style.size, bold};
    const float room = box.size.x - 2 * inset;
    if (align != Align::centre && ui_.measure.width(text, look) > room) {
        text = view::wrap(text, look, room - style.size, ui_.measure).front() + "…";
    }
    const float x = align == Align::left    ? box.corner.x + inset
                    : align == Align::right ? box.right() - inset
                                            : box.centre().x;
    list_->add(Label{std::move(text), {x, box.centre().y}, look, color, align});
}

void Widgets::paragraph(Rect box, std::string_view text, Color color) {
    constexpr float line_height = 17;
    for (std::string& line : view::wrap(text, style, box.size.x - 2 * inset, ui_.measure)) {
        if (box.size.y >= line_height) {
            label(take_top(box, line_height), std::move(line), color);
        }
    }
}

void Widgets::heading(Rect box, std::string_view text) {
    list_->add(Label{upper_case(text),
                     {box.corner.x + inset, box.centre().y},
                     view::caption_style,
                     colors().accent});
}

void Widgets::button(Rect box, std::string text, bool lit, Action action, Align align) {
    const float glow = (lit ? 0.4F : 0) + (is_hovered(box) ? 0.15F : 0);
    list_->add(Panel{box.grown(-1), mix(colors().spent.faded(0.6F), colors().accent, glow)});
    label(box, std::move(text), colors().text, align);
    clickable_.emplace_back(box, std::move(action));
}

void Widgets::text_box(Rect box, const std::string& id, const std::string& text,
                       const Accept& accept, bool live) {
    const bool active = typing_ && typing_->id == id;
    list_->add(Panel{box.grown(-1), active            ? colors().accent
                                    : is_hovered(box) ? colors().muted
                                                      : colors().spent});
    list_->add(Panel{box.grown(-2), colors().border});
    if (active) {
        draw_typing(box);
    } else {
        label(box, text, colors().text);
    }
    clickable_.emplace_back(box, [this, id, text, accept, live] {
        typing_ = {id, TextEdit{text}, accept, live};
    });
}

/// Shows the part of the text that is around the caret.
void Widgets::draw_typing(Rect box) {
    const TextEdit& edit = typing_->edit;
    const TextEdit::Shown shown = edit.shown();
    const std::string up_to_caret = shown.before + shown.composition;
    std::string_view before = up_to_caret;
    while (!before.empty() &&
           ui_.measure.width(before, style) > box.size.x - 2 * inset - 2 * style.size) {
        take_letter(before);
    }
    const float caret = ui_.measure.width(before, style);
    const Vec2 corner = box.corner + Vec2{inset, 4};
    if (edit.is_selected()) {
        list_->add(Panel{{corner, {caret, box.size.y - 8}}, colors().accent.faded(0.35F)});
    }
    label(box, std::string{before} + shown.after, colors().text);
    ui_.caret = {corner + Vec2{caret, 0}, {1, box.size.y - 8}};
    list_->add(Panel{ui_.caret, colors().text});
    if (!shown.composition.empty()) {
        const float width = std::min(ui_.measure.width(shown.composition, style), caret);
        list_->add(
            Panel{{corner + Vec2{caret - width, ui_.caret.size.y}, {width, 1}}, colors().accent});
    }
}

void Widgets::rows(Rect box, int& first, int count,
                   const std::function<void(int, Rect)>& draw_row) {
    const int shown = static_cast<int>(box.size.y / row_height);
    first = std::clamp(first, 0, std::max(count - shown, 0));
    scrollers_.push_back({box, &first});
    Rect bar = box;
    Rect rest = take_left(bar, box.size.x - scroll_bar_width);
    if (count > shown) {
        const float step = box.size.y / static_cast<float>(count);
        list_->add(Panel{Rect{bar.corner + Vec2{0, step * static_cast<float>(first)},
                              {scroll_bar_width, step * static_cast<float>(shown) + 4}}
                             .grown(-2),
                         colors().muted});
        clickable_.emplace_back(bar, [this, &first, bar, step, shown] {
            first = static_cast<int>((ui_.pointer_on(overlay_size).y - bar.corner.y) / step) -
                    shown / 2;
        });
    }
    for (int row = first; row < std::min(first + shown, count); ++row) {
        draw_row(row, take_top(rest, row_height));
    }
}

} // namespace flakfall::ui
