#include "app/screens/bindings_screen.hpp"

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
constexpr MenuLayout bindings_layout{176, 900, 42, 10};

std::string labels_of(const std::vector<Control>& controls) {
    std::string text;
    for (const Control& control : controls) {
        text += (text.empty() ? "" : ", ") + label_of(control);
    }
    return text;
}

std::string describe_loss(const ActionType& loser, const Control& lost, const Bindings& bindings) {
    const InputDevice device = device_of(lost);
    const std::string left = labels_of(bindings.controls(loser.name, device));
    if (!left.empty()) {
        return fmt::format("{} was taken from “{}”, which now has {}.", label_of(lost), loser.label,
                           left);
    }
    return device == InputDevice::keyboard
               ? fmt::format("{} was taken from “{}”, which now has no key.", label_of(lost),
                             loser.label)
               : fmt::format("{} was taken from “{}”, which now has no button.", label_of(lost),
                             loser.label);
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
            cells.push_back(
                {labels_of(app_.settings().bindings.controls(action.name, place.device)), place.at,
                 place.room});
        }
        column.push_back({.label = action.label,
                          .choose = [this, &action] { waiting_ = &action; },
                          .help = action.name.starts_with("second_")
                                      ? "The second player's, or yours too when you play alone."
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
        app_.notices.add_news(describe_loss(*loser, control, app_.settings().bindings));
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
                       {overlay_middle + (place.at - 0.5F) * bindings_layout.width, 136},
                       caption_style,
                       colors().accent});
    }
}

void BindingsScreen::draw(Frame& frame, bool on_top) {
    if (waiting_ == nullptr) {
        MenuScreen::draw(frame, on_top);
        return;
    }
    draw_page(frame.overlay, colors(), upper_case(waiting_->label), 300, colors().text);
    frame.overlay.add(
        Label{"Press its new key or button.  Esc, or Back on a pad, keeps it as it is.",
              {overlay_middle, 370},
              body_style,
              colors().accent,
              Align::centre});
}

} // namespace flakfall
