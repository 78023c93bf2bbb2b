#include "ui/menu_item.hpp"

#include "ui/button.hpp"
#include "ui/panels.hpp"
#include "ui/text_box.hpp"

namespace flakfall::ui {
namespace {

constexpr float row_margin = 22;
constexpr float control_width = 300;
constexpr float slider_figure_width = 76;

void add_disc(DrawList& list, Vec2 centre, float radius, Color color) {
    list.add(Ring{centre, radius, radius, color});
}

void draw_switch(DrawList& list, const Palette& colors, Rect room, bool on) {
    constexpr float radius = 13;
    const Vec2 right{room.right() - radius, room.centre().y};
    const Vec2 left = right - Vec2{28, 0};
    const Color track = on ? colors.accent : mix(colors.spent, colors.muted, 0.25F);
    add_disc(list, left, radius, track);
    add_disc(list, right, radius, track);
    list.add(Panel{{left - Vec2{0, radius}, {right.x - left.x, 2 * radius}}, track});
    add_disc(list, on ? right : left, radius - 3, on ? colors.border : colors.muted);
    list.add(
        Label{on ? "On" : "Off", left - Vec2{radius + 14, 0}, {18}, colors.text, Align::right});
}

void draw_slider(DrawList& list, const Palette& colors, Rect room, float share, bool lit) {
    const Rect track = Rect::around(room.centre(), {room.size.x, 6});
    const Vec2 knob{track.corner.x + track.size.x * clamp01(share), track.centre().y};
    list.add(Panel{track, mix(colors.spent, colors.muted, 0.25F)});
    list.add(Panel{{track.corner, {knob.x - track.corner.x, track.size.y}}, colors.accent});
    add_disc(list, knob, lit ? 12 : 10, colors.accent);
    add_disc(list, knob, lit ? 9 : 7, colors.text);
}

void draw_chooser(DrawList& list, const UiContext& ui, Rect room, const std::string& text,
                  bool lit) {
    const Palette& colors = ui.look().colors;
    for (const float side : {-1.0F, 1.0F}) {
        add_chevron(list, ui.look(), room.centre() + Vec2{side * (room.size.x / 2 - 8), 0},
                    side * 90, lit ? colors.text : colors.accent);
    }
    add_line(list, ui.measure, {text, room.centre(), {18}, colors.text, Align::centre},
             room.size.x - 50);
}

void draw_setting(DrawList& list, const UiContext& ui, const MenuItem& item, Rect box, bool lit) {
    const Palette& colors = ui.look().colors;
    const Rect control = control_box(item, box);
    const float left = box.corner.x + row_margin;
    const float room = box.size.x - 3 * row_margin - (item.is_on ? 110 : control_width);
    const float y = box.centre().y;
    add_line(list, ui.measure,
             {item.label, {left, item.detail.empty() ? y : y - 11}, {20, lit}, colors.text}, room);
    add_line(list, ui.measure,
             {item.detail, {left, y + 14}, {14}, lit ? colors.text : colors.muted}, room);
    if (item.is_on) {
        draw_switch(list, colors, control, item.is_on());
    } else if (item.share) {
        draw_slider(list, colors, control, item.share(), lit);
        list.add(
            Label{item.value(), {box.right() - row_margin, y}, {18}, colors.text, Align::right});
    } else {
        draw_chooser(list, ui, control, item.value(), lit);
    }
}

} // namespace

Rect control_box(const MenuItem& item, Rect box) {
    const float width = item.label.empty() ? box.size.x - 2 * row_margin : control_width;
    return {{box.right() - row_margin - width, box.corner.y},
            {width - (item.share ? slider_figure_width : 0), box.size.y}};
}

void draw_menu_item(DrawList& list, const UiContext& ui, const MenuItem& item, Rect box, bool lit) {
    const Palette& colors = ui.look().colors;
    if (!item.paint && !item.turn) {
        draw_button(list, ui, {item.label, item.detail, item.icon, item.hotkey, lit}, box);
        return;
    }
    add_button_frame(list, colors, box, lit);
    if (item.paint) {
        item.paint(list, box, lit ? colors.text : mix(colors.text, colors.muted, 0.3F));
    } else {
        draw_setting(list, ui, item, box, lit);
    }
}

} // namespace flakfall::ui
