#include "app/screens/settings/bindings_screen.hpp"

#include "core/utf8.hpp"
#include "ui/table_row.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

struct DeviceColumn {
    platform::InputDevice device;
    const char* title;
    float at;
    float room;
};

constexpr std::array device_columns{
    DeviceColumn{platform::InputDevice::keyboard, "KEYBOARD", 0.34F, 0.24F},
    DeviceColumn{platform::InputDevice::mouse, "MOUSE", 0.6F, 0.15F},
    DeviceColumn{platform::InputDevice::pad, "PAD", 0.77F, 0.22F}};
constexpr ui::MenuLayout bindings_layout{130, 1060, 42, 10};

std::string labels_of(const ui::Devices& devices, const std::vector<platform::Control>& controls) {
    std::string text;
    for (const platform::Control& control : controls) {
        text += (text.empty() ? "" : ", ") + devices.label(control);
    }
    return text;
}

std::string describe_loss(const ui::Devices& devices, const storage::ActionType& loser,
                          const platform::Control& lost, const storage::Bindings& bindings) {
    const platform::InputDevice device = platform::device_of(lost);
    const std::string left = labels_of(devices, bindings.controls(loser.name, device));
    if (!left.empty()) {
        return fmt::format("{} was taken from “{}”, which now has {}.", devices.label(lost),
                           text::in_english(loser.label), left);
    }
    return device == platform::InputDevice::keyboard
               ? fmt::format("{} was taken from “{}”, which now has no key.", devices.label(lost),
                             text::in_english(loser.label))
               : fmt::format("{} was taken from “{}”, which now has no button.",
                             devices.label(lost), text::in_english(loser.label));
}

} // namespace

BindingsScreen::BindingsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
    : MenuScreen(ui, screens, "CONTROLS", bindings_layout), profile_(profile) {
    fill();
}

void BindingsScreen::fill() {
    std::vector<ui::MenuItem> column;
    for (const storage::ActionType& action : storage::action_types()) {
        std::vector<ui::Cell> cells{{text::in_english(action.label), 0.03F, 0.29F}};
        for (const DeviceColumn& place : device_columns) {
            cells.push_back({labels_of(ui_.devices, profile_.settings().bindings.controls(
                                                        action.name, place.device)),
                             place.at, place.room});
        }
        column.push_back(
            {.label = text::in_english(action.label),
             .choose = [this, &action] { waiting_ = &action; },
             .help = action.name.starts_with("second_")
                         ? "These keys are player 2's. When you play alone, they work for you."
                         : "Choose an action, then press its new key or button.",
             .paint = ui::table_row(ui_, std::move(cells))});
    }
    const auto reset = [this] {
        profile_.preferences.change([](storage::Settings& settings) { settings.bindings = {}; });
        fill();
    };
    menu_.replace(std::move(column), {{"Reset all", reset}, back_item()});
}

void BindingsScreen::bind(const storage::ActionType& action, const platform::Control& control) {
    std::vector<const storage::ActionType*> losers;
    profile_.preferences.change(
        [&](storage::Settings& settings) { losers = settings.bindings.bind(action, control); });
    for (const storage::ActionType* loser : losers) {
        ui_.notices.add_news(
            describe_loss(ui_.devices, *loser, control, profile_.settings().bindings));
    }
    fill();
}

void BindingsScreen::handle(const platform::WindowEvent& event) {
    if (waiting_ == nullptr) {
        MenuScreen::handle(event);
        return;
    }
    const std::optional<ui::Press> press = ui::press_in(event);
    if (!press || !platform::is_control(press->control)) {
        return;
    }
    const bool is_escape = std::holds_alternative<platform::KeyPressed>(event) &&
                           ui::is_press(event, platform::Key::escape);
    if (!is_escape && press->control != "pad:back") {
        bind(*waiting_, press->control);
    }
    ui_.play(ui_.look().sounds.menu_select);
    waiting_ = nullptr;
}

void BindingsScreen::draw_body(DrawList& list) {
    for (const DeviceColumn& place : device_columns) {
        list.add(Label{place.title,
                       {overlay_middle + (place.at - 0.5F) * bindings_layout.width, 94},
                       view::caption_style,
                       colors().accent});
    }
}

void BindingsScreen::draw(Frame& frame, bool on_top) {
    if (waiting_ == nullptr) {
        MenuScreen::draw(frame, on_top);
        return;
    }
    DrawList& list = frame.overlay;
    const bool on_pad = ui_.devices.last_used() == platform::InputDevice::pad;
    draw_background(list);
    ui::add_captioned_frame(list, ui_, Rect::around({overlay_middle, 320}, {760, 200}), "",
                            colors().accent);
    list.add(Label{upper_case(text::in_english(waiting_->label)),
                   {overlay_middle, 274},
                   {32, true, 0.1F},
                   colors().text,
                   Align::centre});
    list.add(Label{"Press the key or button that you want for this.",
                   {overlay_middle, 328},
                   view::body_style,
                   colors().accent,
                   Align::centre});
    list.add(
        Label{fmt::format("{} cancels.", ui_.devices.label(on_pad ? "pad:back" : "key:Escape")),
              {overlay_middle, 372},
              {16},
              colors().muted,
              Align::centre});
}

} // namespace flakfall::app
