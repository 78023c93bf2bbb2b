#include "app/screens/settings/bindings_screen.hpp"

#include "core/utf8.hpp"
#include "ui/table_row.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

struct DeviceColumn {
    InputDevice device;
    const char* title;
    float at;
    float room;
};

constexpr std::array device_columns{DeviceColumn{InputDevice::keyboard, "KEYBOARD", 0.34F, 0.24F},
                                    DeviceColumn{InputDevice::mouse, "MOUSE", 0.6F, 0.15F},
                                    DeviceColumn{InputDevice::pad, "PAD", 0.77F, 0.22F}};
constexpr MenuLayout bindings_layout{130, 1060, 42, 10};

std::string labels_of(const Devices& devices, const std::vector<Control>& controls) {
    std::string text;
    for (const Control& control : controls) {
        text += (text.empty() ? "" : ", ") + devices.label(control);
    }
    return text;
}

std::string describe_loss(const Devices& devices, const ActionType& loser, const Control& lost,
                          const Bindings& bindings) {
    const InputDevice device = device_of(lost);
    const std::string left = labels_of(devices, bindings.controls(loser.name, device));
    if (!left.empty()) {
        return fmt::format("{} was taken from “{}”, which now has {}.", devices.label(lost),
                           loser.label, left);
    }
    return device == InputDevice::keyboard
               ? fmt::format("{} was taken from “{}”, which now has no key.", devices.label(lost),
                             loser.label)
               : fmt::format("{} was taken from “{}”, which now has no button.",
                             devices.label(lost), loser.label);
}

} // namespace

BindingsScreen::BindingsScreen(AppContext& app) : MenuScreen(app, "CONTROLS", bindings_layout) {
    fill();
}

void BindingsScreen::fill() {
    std::vector<MenuItem> column;
    for (const ActionType& action : action_types()) {
        std::vector<Cell> cells{{action.label, 0.03F, 0.29F}};
        for (const DeviceColumn& place : device_columns) {
            cells.push_back({labels_of(app_.devices, app_.settings().bindings.controls(
                                                         action.name, place.device)),
                             place.at, place.room});
        }
        column.push_back(
            {.label = action.label,
             .choose = [this, &action] { waiting_ = &action; },
             .help = action.name.starts_with("second_")
                         ? "These keys are player 2's. When you play alone, they work for you."
                         : "Choose an action, then press its new key or button.",
             .paint = table_row(app_, std::move(cells))});
    }
    const auto reset = [this] {
        app_.preferences.change([](Settings& settings) { settings.bindings = {}; });
        fill();
    };
    menu_.replace(std::move(column), {{"Reset all", reset}, back_item()});
}

void BindingsScreen::bind(const ActionType& action, const Control& control) {
    std::vector<const ActionType*> losers;
    app_.preferences.change(
        [&](Settings& settings) { losers = settings.bindings.bind(action, control); });
    for (const ActionType* loser : losers) {
        app_.notices.add_news(
            describe_loss(app_.devices, *loser, control, app_.settings().bindings));
    }
    fill();
}

void BindingsScreen::handle(const WindowEvent& event) {
    if (waiting_ == nullptr) {
        MenuScreen::handle(event);
        return;
    }
    const std::optional<Press> press = press_in(event);
    if (!press || !is_control(press->control)) {
        return;
    }
    const bool is_escape =
        std::holds_alternative<KeyPressed>(event) && is_press(event, Key::escape);
    if (!is_escape && press->control != "pad:back") {
        bind(*waiting_, press->control);
    }
    app_.play(app_.look().sounds.menu_select);
    waiting_ = nullptr;
}

void BindingsScreen::draw_body(DrawList& list) {
    for (const DeviceColumn& place : device_columns) {
        list.add(Label{place.title,
                       {overlay_middle + (place.at - 0.5F) * bindings_layout.width, 94},
                       caption_style,
                       colors().accent});
    }
}

void BindingsScreen::draw(Frame& frame, bool on_top) {
    if (waiting_ == nullptr) {
        MenuScreen::draw(frame, on_top);
        return;
    }
    DrawList& list = frame.overlay;
    const bool on_pad = app_.devices.last_used() == InputDevice::pad;
    draw_background(list);
    add_captioned_frame(list, app_, Rect::around({overlay_middle, 320}, {760, 200}), "",
                        colors().accent);
    list.add(Label{upper_case(waiting_->label),
                   {overlay_middle, 274},
                   {32, true, 0.1F},
                   colors().text,
                   Align::centre});
    list.add(Label{"Press the key or button that you want for this.",
                   {overlay_middle, 328},
                   body_style,
                   colors().accent,
                   Align::centre});
    list.add(
        Label{fmt::format("{} cancels.", app_.devices.label(on_pad ? "pad:back" : "key:Escape")),
              {overlay_middle, 372},
              {16},
              colors().muted,
              Align::centre});
}

} // namespace flakfall
