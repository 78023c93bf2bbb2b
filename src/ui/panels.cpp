#include "ui/panels.hpp"

#include "ui/menu_keys.hpp"
#include "ui/text_box.hpp"

namespace flakfall {

void draw_backdrop(DrawList& list, const UiContext& ui, const std::string& heading) {
    const Palette& colors = ui.look().colors;
    list.add(Veil{mix(colors.panel, colors.border, 0.45F)});
    add_line(list, ui.measure,
             {heading, {overlay_middle, 42}, {34, true, 0.1F}, colors.text, Align::centre}, 800);
}

void add_frame(DrawList& list, const Palette& colors, Rect box, Color edge, bool lit) {
    Color face = mix(mix(colors.panel, colors.spent, 0.35F), edge, lit ? 0.17F : 0.04F);
    face.alpha = Color{}.alpha;
    list.add(Panel{box.grown(lit ? 2 : 0), lit ? edge : mix(colors.spent, edge, 0.3F)});
    list.add(Panel{box.grown(-1), face});
}

void add_meter(DrawList& list, const Palette& colors, Rect box, float share, Color color) {
    list.add(Panel{box, colors.spent});
    list.add(Panel{{box.corner, {box.size.x * clamp01(share), box.size.y}}, color});
}

void add_chevron(DrawList& list, const Look& look, Vec2 centre, float degrees, Color color) {
    list.add(Picture{.image = look.images.chevron,
                     .position = centre,
                     .size = {22, 14},
                     .rotation = degrees,
                     .tint = color});
}

bool is_pointed_at(const UiContext& ui, Rect box) {
    return ui.devices.last_used() == InputDevice::mouse &&
           box.contains(ui.pointer_on(overlay_size));
}

bool is_click_on(const UiContext& ui, const WindowEvent& event, Rect box) {
    const auto* click = std::get_if<PointerPressed>(&event);
    return click != nullptr && click->button == Button::left &&
           box.contains(ui.pointer_on(overlay_size));
}

Nudge nudge_in(const WindowEvent& event) {
    if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        return {0, -std::clamp(wheel->notches, -1, 1)};
    }
    switch (menu_key(event).value_or(KeyPressed{}).key) {
    case Key::left: return {-1, 0};
    case Key::right: return {1, 0};
    case Key::up: return {0, -1};
    case Key::down: return {0, 1};
    default: return {};
    }
}

} // namespace flakfall
