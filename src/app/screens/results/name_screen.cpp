#include "app/screens/results/name_screen.hpp"

#include "core/utf8.hpp"
#include "platform/fonts/writing_systems.hpp"
#include "ui/panels.hpp"
#include "ui/tabs.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr std::size_t most_name_letters = 24;
constexpr std::string_view grid_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. ";
constexpr std::size_t letters_a_row = 13;
// Two wide cells follow the letters.
constexpr std::size_t erase_cell = grid_letters.size();
constexpr std::size_t done_cell = erase_cell + 1;

Rect box_of_cell(std::size_t cell) {
    const std::size_t row = cell / letters_a_row;
    const float y = 250 + 54 * static_cast<float>(row);
    if (cell >= erase_cell) {
        return Rect::around({overlay_middle + (cell == erase_cell ? -130.0F : 130.0F), y + 10},
                            {240, 48});
    }
    return Rect::around({overlay_middle + 56 * (static_cast<float>(cell % letters_a_row) - 6), y},
                        {50, 48});
}

std::size_t letters_in(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); take_letter(text)) {
        ++count;
    }
    return count;
}

} // namespace

void NameScreen::type(std::string_view letters) {
    while (!letters.empty()) {
        const std::string_view rest = letters;
        take_letter(letters);
        ui::TextEdit longer = edit_;
        longer.type(rest.substr(0, rest.size() - letters.size()));
        // Space may still be held from opening this screen, and must not replace the name.
        if (letters_in(longer.text()) <= most_name_letters && !platform::is_blank(longer.text())) {
            edit_ = longer;
        }
    }
}

void NameScreen::finish() {
    if (!platform::is_blank(edit_.text())) {
        accept_(edit_.text());
    }
    screens_.pop();
}

void NameScreen::press_cell() {
    ui_.play(ui_.look().sounds.menu_move);
    if (cell_ == done_cell) {
        finish();
    } else if (cell_ == erase_cell) {
        edit_.press(platform::Key::backspace);
    } else {
        type(grid_letters.substr(cell_, 1));
    }
}

void NameScreen::handle_pad(const platform::PadPressed& press) {
    if (press.key == platform::Key::left || press.key == platform::Key::right) {
        cell_ = ui::turned(cell_, press.key == platform::Key::left ? -1 : 1, done_cell + 1);
    } else if (press.key == platform::Key::down) {
        cell_ = cell_ >= erase_cell                  ? 0
                : cell_ + letters_a_row < erase_cell ? cell_ + letters_a_row
                                                     : done_cell;
    } else if (press.key == platform::Key::up) {
        cell_ = cell_ >= letters_a_row ? cell_ - letters_a_row : done_cell;
    } else if (press.key == platform::Key::enter) {
        press_cell();
    } else if (press.control == "pad:x") {
        edit_.press(platform::Key::backspace);
    } else if (press.control == "pad:start") {
        finish();
    }
}

void NameScreen::handle(const platform::WindowEvent& event) {
    if (edit_.handle_composing(event)) {
        return;
    }
    if (ui::is_press(event, platform::Key::escape)) {
        screens_.pop();
    } else if (const auto* typed = std::get_if<platform::TextTyped>(&event)) {
        type(typed->text);
    } else if (const auto* pad = std::get_if<platform::PadPressed>(&event)) {
        handle_pad(*pad);
    } else if (ui::is_press(event, platform::Key::enter)) {
        finish();
    } else if (const auto* key = std::get_if<platform::KeyPressed>(&event)) {
        edit_.press(key->key);
    } else if (std::holds_alternative<platform::PointerMoved>(event) ||
               std::holds_alternative<platform::PointerPressed>(event)) {
        for (std::size_t cell = 0; cell <= done_cell; ++cell) {
            if (box_of_cell(cell).contains(ui_.pointer_on(overlay_size))) {
                cell_ = cell;
                if (std::holds_alternative<platform::PointerPressed>(event)) {
                    press_cell();
                }
            }
        }
    }
}

void NameScreen::draw_name(DrawList& list) {
    const Palette& colors = ui_.look().colors;
    const ui::TextEdit::Shown shown = edit_.shown();
    const std::string text = shown.before + shown.composition + shown.after;
    const TextStyle style = view::fitted({34}, text, 700, ui_.measure);
    const float width = ui_.measure.width(text, style);
    const Vec2 corner{overlay_middle - width / 2, 134};
    ui::add_frame(list, colors, Rect::around({overlay_middle, 156}, {722, 72}), colors.accent,
                  true);
    if (edit_.is_selected()) {
        list.add(Panel{{corner, {width, 44}}, colors.accent.faded(0.3F)});
    }
    list.add(Label{text, {corner.x, 156}, style, colors.text});
    const float caret = ui_.measure.width(shown.before + shown.composition, style);
    if (!shown.composition.empty()) {
        const float start = ui_.measure.width(shown.before, style);
        list.add(Panel{{corner + Vec2{start, 42}, {caret - start, 2}}, colors.accent});
    }
    ui_.caret = {corner + Vec2{caret + 1, 0}, {2, 44}};
    list.add(Panel{ui_.caret, colors.text});
}

void NameScreen::draw(Frame& frame, bool /*on_top*/) {
    const Palette& colors = ui_.look().colors;
    DrawList& list = frame.overlay;
    ui::draw_backdrop(list, ui_, "YOUR NAME");
    draw_name(list);
    const platform::InputDevice device = ui_.devices.last_used();
    for (std::size_t cell = 0; cell <= done_cell; ++cell) {
        const bool lit = cell == cell_ && device != platform::InputDevice::keyboard;
        const std::string text = cell == done_cell    ? "DONE"
                                 : cell == erase_cell ? "ERASE"
                                                      : std::string{grid_letters.substr(cell, 1)};
        ui::add_button_frame(list, colors, box_of_cell(cell), lit);
        list.add(Label{text == " " ? "space" : text,
                       box_of_cell(cell).centre(),
                       {text == " " ? 12.0F : 22.0F, lit},
                       colors.text,
                       Align::centre});
    }
    const ui::Devices& devices = ui_.devices;
    ui::draw_subheading(
        list, ui_,
        device == platform::InputDevice::pad
            ? fmt::format("{} picks a letter, {} erases one, and {} saves your name.",
                          devices.label("pad:a"), devices.label("pad:x"),
                          devices.label("pad:start"))
        : device == platform::InputDevice::mouse ? "Type your name, or click the letters."
                                                 : "Type your name, then press Enter.",
        colors.muted);
}

} // namespace flakfall::app
