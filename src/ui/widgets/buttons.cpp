#include "ui/widgets/buttons.hpp"

#include "core/utf8.hpp"
#include "ui/widgets/frames.hpp"
#include "view/lettering.hpp"

#include <utility>

namespace flakfall::ui {

Widget button(const UiContext& ui, Button face, float height) {
    const Palette& colors = ui.look().colors;
    const float strength = face.press ? 1 : 0.4F;
    const bool is_large = height >= 48;
    const TextStyle style{height >= 60 ? 26.0F : is_large ? 20.0F : 17.0F, false, 0.1F};
    Widget symbol = icon(face.icon, {24, 24});
    if (face.icon) {
        symbol.paint = [image = face.icon](const Canvas& canvas) {
            canvas.list.add(
                Picture{.image = image,
                        .position = canvas.box.centre(),
                        .size = canvas.box.size,
                        .tint = canvas.lit ? canvas.colors.text : canvas.colors.accent});
        };
    }
    Widget words =
        column(
            row(std::move(symbol),
                line(upper_case(face.label), style,
                     mix(colors.text, colors.muted, 0.35F).faded(strength), Align::centre)
                    .when_lit(colors.text.faded(strength), true))
                .gap(10)
                .centred(),
            line(std::move(face.detail), {14}, colors.muted, Align::centre).when_lit(colors.text))
            .gap(height >= 60 ? 4 : 1)
            .centred();
    Widget cap = key_cap(colors, label_of(ui, face.hotkey), strength);
    // A large button keeps its label in the middle, by leaving room opposite the key cap.
    Widget balance = Widget{}.width(is_large && cap.text ? 36 : 0);
    const Sound sound = !face.press               ? &InterfaceSounds::refused
                        : face.hotkey == back_key ? &InterfaceSounds::menu_back
                                                  : &InterfaceSounds::menu_select;
    Widget whole = row(std::move(balance), words.grow(), std::move(cap))
                       .gap(5)
                       .padding(10, 2)
                       .height(height)
                       .named(face.label)
                       .on_key(
                           face.hotkey, face.press ? face.press : [] {}, sound);
    if (!face.press) {
        whole.shape.least = ui.is_small() ? least_target : 0; // As high as its neighbours.
        return whole.painted(button_face);
    }
    whole.does.has_first_focus = face.has_first_focus;
    return whole.on_press(std::move(face.press), sound).focusable().painted(button_face);
}

Widget button_row(const UiContext& ui, std::vector<Button> buttons, Vec2 size) {
    Widget all = row().gap(14).centred();
    for (Button& face : buttons) {
        all.add(button(ui, std::move(face), size.y).width(size.x));
    }
    return all;
}

std::string label_of(const UiContext& ui, Hotkey hotkey) {
    const platform::Control control{
        ui.devices.last_used() == platform::InputDevice::pad ? hotkey.button : hotkey.key};
    return control.empty() || ui.uses_fingers() ? "" : ui.label_of(control);
}

Widget key_cap(const Palette& colors, std::string label, float opacity) {
    if (label.empty()) {
        return {};
    }
    return line(std::move(label), {13}, mix(colors.text, colors.muted, 0.3F).faded(opacity),
                Align::centre)
        .width(24)
        .height(24)
        .rigid()
        .padding(7, 0)
        .painted([opacity](const Canvas& canvas) {
            const auto& [list, look, box, lit, pointed, inks] = canvas;
            list.add(Panel{box, mix(inks.spent, inks.muted, 0.45F).faded(opacity)});
            list.add(
                Panel{{box.corner + Vec2{1, 1} * frame_edge, box.size - Vec2{2, 3} * frame_edge},
                      mix(inks.border, inks.spent, 0.6F)});
        });
}

Widget pause_button(Action pause, float size) {
    return Widget{}
        .width(size)
        .height(size)
        .rigid()
        .named("pause")
        .on_press(std::move(pause), nullptr)
        .painted([](const Canvas& canvas) {
            const auto& [list, look, box, lit, pointed, colors] = canvas;
            const float unit = box.size.x / 36;
            list.add(Ring{box.centre(), 15 * unit, 15 * unit, colors.spent.faded(lit ? 1 : 0.6F)});
            for (const float x : {-4.0F, 4.0F}) {
                list.add(Panel{Rect::around(box.centre() + Vec2{x, 0} * unit, Vec2{4, 12} * unit),
                               lit ? colors.text : colors.muted});
            }
        });
}

Widget pause_in_corner(Action pause) {
    return column(filler(), pause_button(std::move(pause), 36).aligned(Align::right)).padding(6, 6);
}

Widget list_row(Widget cells, Action press, float height) {
    return cells.gap(16)
        .padding(22, 2)
        .height(height)
        .on_press(std::move(press))
        .focusable()
        .painted(button_face);
}

Widget cell(const Palette& colors, std::string words, float width, Align align) {
    return line(std::move(words), view::body_style, mix(colors.text, colors.muted, 0.3F), align)
        .when_lit(colors.text)
        .width(width)
        .grow(width);
}

} // namespace flakfall::ui
