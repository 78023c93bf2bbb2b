#include "ui/panels.hpp"

#include "ui/menu_keys.hpp"
#include "ui/text_box.hpp"

namespace flakfall::ui {

void draw_backdrop(DrawList& list, const UiContext& ui, const std::string& heading) {
    const Palette& colors = ui.look().colors;
    list.add(Veil{mix(colors.panel, colors.spent, 0.12F).faded(0.84F)});
    draw_heading(list, ui, heading);
}

void draw_heading(DrawList& list, const UiContext& ui, const std::string& heading) {
    constexpr TextStyle style{32, true, 0.12F};
    constexpr float y = 36;
    constexpr float widest = 900;
    const Palette& colors = ui.look().colors;
    const float gap = std::min(ui.measure.width(heading, style), widest) / 2 + 24;
    const Vec2 rule{std::min(260.0F, 600 - gap), 2};
    add_line(list, ui.measure, {heading, {overlay_middle, y}, style, colors.text, Align::centre},
             widest);
    list.add(Panel{
        {{overlay_middle - gap - rule.x, y - 1}, rule}, colors.accent.faded(0), colors.accent});
    list.add(Panel{{{overlay_middle + gap, y - 1}, rule}, colors.accent, colors.accent.faded(0)});
}

void draw_subheading(DrawList& list, const UiContext& ui, const std::string& text, Color color) {
    add_line(list, ui.measure, {text, {overlay_middle, 78}, {17}, color, Align::centre},
             page_area.size.x);
}

void add_button_frame(DrawList& list, const Palette& colors, Rect box, bool lit) {
    if (lit) {
        Color deep = colors.accent; // Darkened toward blue, to match the sky.
        deep.red /= 8;
        deep.green /= 5;
        deep.blue = static_cast<std::uint8_t>(deep.blue * 2 / 5);
        list.add(Panel{box.grown(4), colors.accent.faded(0.2F)});
        list.add(Panel{box.grown(1), colors.accent});
        list.add(Panel{box.grown(-1), mix(deep, colors.accent, 0.2F), deep});
    } else {
        add_frame(list, colors, box, colors.muted);
    }
    const Rect face = box.grown(-frame_edge);
    list.add(Panel{{face.corner, {face.size.x, 1}}, colors.text.faded(lit ? 0.4F : 0.1F)});
    list.add(
        Panel{{{face.corner.x, face.bottom() - 3}, {face.size.x, 3}}, colors.border.faded(0.4F)});
}

Rect add_captioned_frame(DrawList& list, const UiContext& ui, Rect box, const std::string& caption,
                         Color color) {
    add_frame(list, ui.look().colors, box, color);
    list.add(Panel{{box.corner, {box.size.x, 3}}, color, color.faded(0.15F)});
    add_line(list, ui.measure, {caption, box.corner + Vec2{18, 23}, {14, true, 0.14F}, color},
             box.size.x - 36);
    return {box.corner + Vec2{18, 42}, box.size - Vec2{36, 54}};
}

void add_scroll_bar(DrawList& list, const Palette& colors, Rect track, int first, int shown,
                    int count) {
    if (count > shown) {
        const float each = track.size.y / static_cast<float>(count);
        list.add(Panel{track, colors.spent});
        list.add(Panel{{track.corner + Vec2{0, each * static_cast<float>(first)},
                        {track.size.x, each * static_cast<float>(shown)}},
                       colors.accent});
    }
}

void add_frame(DrawList& list, const Palette& colors, Rect box, Color edge, bool lit) {
    Color face = mix(mix(colors.panel, colors.spent, 0.35F), edge, lit ? 0.08F : 0.04F);
    face.alpha = Color{}.alpha;
    list.add(Panel{box.grown(lit ? 2 : 0), lit ? edge : mix(colors.spent, edge, 0.3F)});
    list.add(Panel{box.grown(-frame_edge), face});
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
    return ui.devices.last_used() == platform::InputDevice::mouse &&
           box.contains(ui.pointer_on(overlay_size));
}

bool is_click_on(const UiContext& ui, const platform::WindowEvent& event, Rect box) {
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    return click != nullptr && click->button == platform::Button::left &&
           box.contains(ui.pointer_on(overlay_size));
}

Nudge nudge_in(const platform::WindowEvent& event) {
    if (const auto* wheel = std::get_if<platform::WheelTurned>(&event)) {
        return {0, -std::clamp(wheel->notches, -1, 1)};
    }
    switch (menu_key(event).value_or(platform::KeyPressed{}).key) {
    case platform::Key::left: return {-1, 0};
    case platform::Key::right: return {1, 0};
    case platform::Key::up: return {0, -1};
    case platform::Key::down: return {0, 1};
    default: return {};
    }
}

} // namespace flakfall::ui
