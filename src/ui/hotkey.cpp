#include "ui/hotkey.hpp"

#include "ui/menu_keys.hpp"
#include "ui/panels.hpp"

namespace flakfall::ui {
namespace {

constexpr TextStyle key_cap_style{13};
constexpr float key_cap_height = 24;

} // namespace

bool Hotkey::is_pressed_in(const platform::WindowEvent& event) const {
    // Confirm and back match by meaning, wherever the keyboard layout puts those keys.
    if (std::string_view{key} == confirm_key.key) {
        return is_press(event, platform::Key::enter) || is_press(event, platform::Key::space);
    }
    if (std::string_view{key} == back_key.key) {
        return is_press(event, platform::Key::escape);
    }
    const platform::Control control = press_in(event).value_or(Press{}).control;
    return !control.empty() && (control == key || control == button);
}

std::string Hotkey::label(const UiContext& ui) const {
    const platform::Control control =
        ui.devices.last_used() == platform::InputDevice::pad ? button : key;
    return control.empty() ? "" : ui.devices.label(control);
}

float key_cap_width(const UiContext& ui, const std::string& label) {
    return label.empty() ? 0
                         : std::max(ui.measure.width(label, key_cap_style) + 14, key_cap_height);
}

float add_key_cap(DrawList& list, const UiContext& ui, const std::string& label, Vec2 right,
                  float opacity) {
    const float width = key_cap_width(ui, label);
    if (width > 0) {
        const Palette& colors = ui.look().colors;
        const Rect box = Rect::around(right - Vec2{width / 2, 0}, {width, key_cap_height});
        list.add(Panel{box, mix(colors.spent, colors.muted, 0.45F).faded(opacity)});
        list.add(Panel{{box.corner + Vec2{1, 1} * frame_edge, box.size - Vec2{2, 3} * frame_edge},
                       mix(colors.border, colors.spent, 0.6F)});
        list.add(Label{label, box.centre() - Vec2{0, 1}, key_cap_style,
                       mix(colors.text, colors.muted, 0.3F).faded(opacity), Align::centre});
    }
    return width;
}

} // namespace flakfall::ui
