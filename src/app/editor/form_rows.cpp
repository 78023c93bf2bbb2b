#include "app/editor/form_rows.hpp"

#include "ui/widgets/frames.hpp"
#include "ui/widgets/settings.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace flakfall::app {
namespace {

constexpr float control_width = 184;

ui::Widget labelled(const EditorState& state, text::Phrase label, text::Phrase help,
                    ui::Widget control) {
    const text::Translator say = state.translator();
    return ui::row(ui::line(say(label), {15}, state.colors().text).width(1).grow(),
                   std::move(control))
        .gap(6)
        .height(32)
        .with_help(say(help));
}

ui::Widget between_arrows(const EditorState& state, text::Phrase label, ui::Widget value,
                          const std::function<void(int)>& turn) {
    const auto arrow = [&](int side) -> ui::Widget {
        return ui::chevron(side, state.colors().accent)
            .width(28)
            .height(30)
            .rigid()
            .named(fmt::format("{} {}", label.key, side))
            .on_press([=] { turn(side); }, &InterfaceSounds::menu_move);
    };
    return ui::row(arrow(-1), value.width(1).grow(), arrow(1)).width(control_width);
}

} // namespace

std::optional<float> typed_number(std::string text) {
    std::ranges::replace(text, ',', '.');
    char* end = nullptr;
    const float number = std::strtof(text.c_str(), &end);
    return end != text.c_str() && std::isfinite(number) ? std::optional{number} : std::nullopt;
}

ui::Widget number_row(EditorState& state, const NumberRow& number) {
    const auto set = [&state, number](float value) {
        state.editing.change(number.label.key, [&](missions::Draft& draft) {
            number.set(draft, missions::snapped(std::clamp(value, number.least, number.most),
                                                number.step >= 1 ? 1 : 0.01F));
        });
    };
    const auto accept = [set](const std::string& typed) {
        if (const std::optional<float> value = typed_number(typed)) {
            set(*value);
        }
        return true;
    };
    ui::Widget field = state.fields
                           .field(state.colors(), std::string{number.label.key},
                                  state.translator().decimal(number.value, 2), {16}, accept, true)
                           .aligned(Align::centre);
    return labelled(state, number.label, number.help,
                    between_arrows(state, number.label, std::move(field), [set, number](int side) {
                        set(number.value + static_cast<float>(side) * number.step);
                    }));
}

ui::Widget choice_row(EditorState& state, text::Phrase label, text::Phrase help, std::string value,
                      const Setter<int>& turn) {
    return labelled(
        state, label, help,
        between_arrows(
            state, label, ui::line(std::move(value), {15}, state.colors().text, Align::centre),
            [&state, turn](int side) {
                state.editing.change("", [&](missions::Draft& draft) { turn(draft, side); });
            }));
}

ui::Widget switch_row(EditorState& state, text::Phrase label, text::Phrase help, bool is_on,
                      const Setter<bool>& set) {
    return labelled(state, label, help, ui::on_off_switch(state.ui, is_on))
        .named(std::string{label.key})
        .on_press(
            [&state, set, is_on] {
                state.editing.change("", [&](missions::Draft& draft) { set(draft, !is_on); });
            },
            &InterfaceSounds::menu_toggle);
}

ui::Widget tool_button(const EditorState& state, text::Phrase label, text::Phrase help,
                       ui::Action press) {
    const text::Translator say = state.translator();
    ui::Widget button =
        ui::line(say(label), {16}, state.colors().text.faded(press ? 1 : 0.35F), Align::centre)
            .padding(5, 2)
            .height(32)
            .width(1)
            .grow()
            .named(say(label))
            .with_help(say(help))
            .repeats()
            .painted([can = static_cast<bool>(press)](ui::Canvas canvas) {
                canvas.lit = canvas.lit && can;
                ui::button_face(canvas);
            });
    return press ? std::move(button.on_press(std::move(press))) : std::move(button);
}

ui::Widget toggle_button(const EditorState& state, text::Phrase label, text::Phrase help,
                         bool is_on, ui::Action press) {
    ui::Widget button = tool_button(state, label, help, std::move(press));
    if (is_on) {
        button.text->color = state.colors().border;
        button.text->style.bold = true;
        button.painted(ui::fill(state.colors().accent));
    }
    return button;
}

} // namespace flakfall::app
