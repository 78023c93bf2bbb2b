#include "app/screens/settings/bindings_screen.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

struct DeviceColumn {
    platform::InputDevice device;
    text::Phrase title;
    float width;
};

constexpr float action_column_width = 320;
constexpr std::array device_columns{
    DeviceColumn{platform::InputDevice::keyboard, "Keyboard"_t, 260},
    DeviceColumn{platform::InputDevice::mouse, "Mouse"_t, 165},
    DeviceColumn{platform::InputDevice::pad, "Pad"_t, 220}};

std::string labels_of(const ui::UiContext& ui, const std::vector<platform::Control>& controls) {
    std::string labels;
    for (const platform::Control& control : controls) {
        labels += (labels.empty() ? "" : ", ") + ui.label_of(control);
    }
    return labels;
}

/// Waits for the key or button that an action is to have.
class NewBindingScreen final : public PageScreen {
public:
    NewBindingScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                     const storage::ActionType& action)
        : PageScreen(ui, screens), profile_(profile), action_(action) {}

    bool takes_every_key() const override { return true; }

    void handle(const platform::WindowEvent& event) override {
        const std::optional<ui::Press> press = ui::press_in(event);
        const auto* click = std::get_if<platform::PointerPressed>(&event);
        if (std::holds_alternative<platform::FingerPressed>(event)) {
            go_back();
        }
        if (!press || !platform::is_control(press->control) ||
            (click != nullptr && click->is_double)) {
            return;
        }
        const bool cancels =
            press->control == "pad:back" || (std::holds_alternative<platform::KeyPressed>(event) &&
                                             ui::back_key.is_pressed_in(event));
        if (!cancels && action_.name == "fullscreen" && ui::is_menu_control(event)) {
            ui_.play(ui_.look().sounds.refused);
            ui_.notices.add_news({"The menus need {control}. Choose another key or button."_t,
                                  {{"control", ui_.label_of(press->control)}}});
            return;
        }
        if (!cancels) {
            bind(press->control);
        }
        ui_.play(ui_.look().sounds.menu_select);
        go_back();
    }

private:
    /// Binds the control, and tells the player of each action that loses it.
    void bind(const platform::Control& control) {
        std::vector<const storage::ActionType*> losers;
        profile_.preferences.change([&](storage::Settings& settings) {
            losers = settings.bindings.bind(action_, control);
        });
        const platform::InputDevice device = platform::device_of(control);
        for (const storage::ActionType* loser : losers) {
            const std::string left =
                labels_of(ui_, profile_.settings().bindings.controls(loser->name, device));
            ui_.notices.add_news(
                {!left.empty() ? "{control} was taken from “{action}”, which now has {others}."_t
                 : device == platform::InputDevice::keyboard
                     ? "{control} was taken from “{action}”, which now has no key."_t
                     : "{control} was taken from “{action}”, which now has no button."_t,
                 {{"control", ui_.label_of(control)},
                  {"action", ui_.translator()(loser->label)},
                  {"others", left}}});
        }
    }

    ui::Widget describe(const text::Translator& say) override {
        ui::Widget words =
            ui::column(
                ui::line(upper_case(say(action_.label)), {32, true, 0.1F}, colors().text,
                         Align::centre),
                ui::line(say("Press the key or button that you want for this."_t), view::body_style,
                         colors().accent, Align::centre),
                ui::line(say(ui_.uses_fingers() ? "A tap cancels."_t : "{control} cancels."_t,
                             {{"control", ui::label_of(ui_, {"key:Escape", "pad:back"})}}),
                         {16}, colors().muted, Align::centre))
                .gap(24);
        return ui::page(ui_, {.heading = say("Controls"_t),
                              .body = ui::dialog(std::move(words), 760, colors().accent)});
    }

    Profile& profile_;
    const storage::ActionType& action_;
};

} // namespace

ui::Widget BindingsScreen::describe(const text::Translator& say) {
    ui::Widget headings =
        ui::row(ui::cell(colors(), "", action_column_width)).gap(16).padding(22, 0).width(1060);
    for (const DeviceColumn& column : device_columns) {
        headings.add(ui::column(ui::filler(), ui::caption(say(column.title), colors().accent))
                         .width(column.width)
                         .grow(column.width));
    }
    std::vector<ui::Widget> rows;
    for (const storage::ActionType& action : storage::action_types()) {
        ui::Widget cells = ui::row(ui::cell(colors(), say(action.label), action_column_width));
        for (const DeviceColumn& column : device_columns) {
            cells.add(ui::cell(
                colors(),
                labels_of(ui_, profile_.settings().bindings.controls(action.name, column.device)),
                column.width));
        }
        rows.push_back(
            ui::list_row(std::move(cells),
                         [this, &action] {
                             screens_.open<NewBindingScreen>(ui_, screens_, profile_, action);
                         })
                .with_help(
                    say(action.name.starts_with("second_")
                            ? "These keys are player 2's. When you play alone, they work for you."_t
                            : "Choose an action, then press its new key or button."_t)));
    }
    const auto reset = [this] {
        profile_.preferences.change([](storage::Settings& settings) { settings.bindings = {}; });
    };
    return ui::page(ui_,
                    {.heading = say("Controls"_t),
                     .subheading = std::move(headings),
                     .body = ui::list(colors(), std::move(rows), interface_.help()).padding(0, 4),
                     .width = 1060,
                     .footer{{say("Reset all"_t), reset}, back_button()}});
}

} // namespace flakfall::app
