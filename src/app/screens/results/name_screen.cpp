#include "app/screens/results/name_screen.hpp"

#include "core/utf8.hpp"
#include "platform/fonts/writing_systems.hpp"
#include "ui/widgets/text_fields.hpp"

#include <vector>

namespace flakfall::app {
namespace {

constexpr text::Phrase alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz|the keys for typing a name"_t;
constexpr std::string_view other_keys = "0123456789-. ";
constexpr std::size_t letters_a_row = 13;

} // namespace

void NameScreen::type(std::string_view letters) {
    while (!letters.empty()) {
        const std::string_view rest = letters;
        take_letter(letters);
        ui::TextEdit longer = edit_;
        longer.type(rest.substr(0, rest.size() - letters.size()));
        // Space may still be held from opening this screen, and must not replace the name.
        if (count_letters(longer.text()) <= most_name_letters &&
            !platform::is_blank(longer.text())) {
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

void NameScreen::handle(const platform::WindowEvent& event) {
    if (edit_.handle_composing(event)) {
        return;
    }
    const auto* pressed = std::get_if<platform::KeyPressed>(&event);
    if (const auto* typed = std::get_if<platform::TextTyped>(&event)) {
        type(typed->text);
    } else if (pressed == nullptr || pressed->key == platform::Key::escape) {
        interface_.handle(event);
    } else if (ui::is_press(event, platform::Key::enter)) {
        finish();
    } else {
        edit_.press(pressed->key);
    }
}

ui::Widget NameScreen::key(std::string label, ui::Action press) const {
    return ui::line(std::move(label), {22}, colors().text, Align::centre)
        .when_lit(colors().text, true)
        .padding(3, 0)
        .height(48)
        .on_press(std::move(press), &InterfaceSounds::menu_move)
        .focusable(ui_.devices.last_used() != platform::InputDevice::keyboard &&
                   !ui_.uses_fingers())
        .repeats()
        .painted(ui::button_face);
}

ui::Widget NameScreen::describe(const text::Translator& say) {
    std::vector<ui::Widget> keys;
    const std::string all_keys = say(alphabet).append(other_keys);
    for (std::string_view rest = all_keys; !rest.empty();) {
        std::string letter;
        append_letter(letter, take_letter(rest).value_or('?'));
        keys.push_back(key(letter, [this, letter] { type(letter); }));
    }
    keys.back().painted([](const ui::Canvas& canvas) { // The space bar's sign.
        ui::button_face(canvas);
        const Vec2 middle = canvas.box.centre();
        canvas.list.add(Panel{Rect::around(middle + Vec2{0, 7}, {20, 2}), canvas.colors.text});
        for (const float x : {-9.0F, 9.0F}) {
            canvas.list.add(Panel{Rect::around(middle + Vec2{x, 4}, {2, 8}), canvas.colors.text});
        }
    });
    const auto erase = [this] { edit_.press(platform::Key::backspace); };
    const auto done = [this] { finish(); };
    const platform::InputDevice device = ui_.devices.last_used();
    const std::string advice =
        device == platform::InputDevice::pad
            ? say("{pick} picks a letter, {erase} erases one, and {save} saves your name."_t,
                  {{"pick", ui_.label_of("pad:a")},
                   {"erase", ui_.label_of("pad:x")},
                   {"save", ui_.label_of("pad:start")}})
            : say(ui_.uses_fingers() ? "Tap the letters."_t
                  : device == platform::InputDevice::mouse
                      ? "Type your name, or click the letters."_t
                      : "Type your name, then press Enter."_t);
    ui::Widget body =
        ui::column(
            ui::typed_line(edit_, {34}, colors().text, Align::centre)
                .padding(10, 0)
                .height(72)
                .painted(ui::frame(colors().accent, true)),
            ui::spacer(2),
            ui::grid(std::move(keys),
                     ui_.is_small()
                         ? static_cast<std::size_t>(std::clamp(
                               (ui_.sheet().size().x - 30) / (ui::least_target + 4), 1.0F, 17.0F))
                         : letters_a_row,
                     6),
            ui_.is_small() ? ui::Widget{}
                           : ui::row(key(upper_case(say("Erase"_t)), erase)
                                         .width(240)
                                         .on_key({"", "pad:x"}, erase),
                                     key(upper_case(say("Done"_t)), done)
                                         .width(240)
                                         .on_key({"", "pad:start"}, done))
                                 .gap(20)
                                 .centred())
            .gap(16)
            .padding(0, 7)
            .on_key(
                ui::back_key, [this] { go_back(); }, &InterfaceSounds::menu_back);
    std::vector<ui::Button> footer; // On a phone, where the letters are swiped.
    if (ui_.is_small()) {
        footer = {{say("Erase"_t), erase, {"", "pad:x"}}, {say("Done"_t), done, {"", "pad:start"}}};
        footer.back().has_first_focus = ui_.uses_fingers();
    }
    return ui::page(ui_, {.heading = say("Your name"_t),
                          .subheading = ui::subheading(advice, colors().muted),
                          .body = std::move(body),
                          .width = ui_.is_small() ? 1040.0F : 722.0F,
                          .footer = std::move(footer)});
}

} // namespace flakfall::app
