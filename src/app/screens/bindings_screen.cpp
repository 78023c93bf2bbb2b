#include "app/screens/bindings_screen.hpp"

#include "core/utf8.hpp"
#include "ui/table_row.hpp"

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

} // namespace

BindingsScreen::BindingsScreen(AppContext& app) : MenuScreen(app, "CONTROLS", bindings_layout) {
    fill();
}

void BindingsScreen::fill() {
    std::vector<MenuItem> column;
    for (const ActionType& action : action_types()) {
        std::vector<Cell> cells{{action.label, 0.03F, 0.29F}};
        for (const DeviceColumn& place : device_columns) {
            std::string text;
            for (const Control& control :
                 app_.settings().bindings.controls(action.name, place.device)) {
                text += (text.empty() ? "" : ", ") + label_of(control);
            }
            cells.push_back({text, place.at, place.room});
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

void BindingsScreen::handle(const WindowEvent& event) {
    if (waiting_ == nullptr) {
        MenuScreen::handle(event);
        return;
    }
    const std::optional<Press> press = press_in(event);
    if (!press || !is_control(press->control)) {
        return;
    }
    if (press->control != "key:Escape" && press->control != "pad:back") {
        app_.preferences.change(
            [&](Settings& settings) { settings.bindings.bind(*waiting_, press->control); });
        fill();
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
