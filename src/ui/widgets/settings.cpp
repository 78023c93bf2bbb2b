#include "ui/widgets/settings.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/frames.hpp"

#include <utility>

namespace flakfall::ui {
namespace {

void add_disc(DrawList& list, Vec2 centre, float radius, Color color) {
    list.add(Ring{centre, radius, radius, color});
}

Color track_color(const Palette& colors) {
    return mix(colors.spent, colors.muted, 0.25F);
}

} // namespace

Widget setting_row(const Palette& colors, std::string label, Widget explanation, Widget control) {
    Widget title = line(label, {20}, colors.text);
    return list_row(row(column(title.when_lit(colors.text, true), explanation.when_lit(colors.text))
                            .gap(4)
                            .centred()
                            .width(1)
                            .grow(),
                        std::move(control)),
                    {}, 70)
        .named(std::move(label));
}

Widget turnable(Widget whole, UiContext& ui, const std::function<void(int)>& turn, Sound sound) {
    return whole.on_press([turn] { turn(1); }, sound)
        .repeats()
        .on_arrow([&ui, turn, sound](Nudge way) {
            if (way.across != 0) {
                ui.play(ui.look().sounds.*sound);
                turn(way.across);
            }
            return way.across != 0;
        });
}

Widget on_off_switch(const UiContext& ui, bool is_on) {
    const text::Translator say = ui.translator();
    constexpr float radius = 13;
    Widget toggle =
        Widget{}.width(54).rigid().height(2 * radius).painted([=](const Canvas& canvas) {
            const auto& [list, look, box, lit, pointed, colors] = canvas;
            const Vec2 left = box.corner + Vec2{radius, radius};
            const Vec2 right{box.right() - radius, left.y};
            const Color track = is_on ? colors.accent : track_color(colors);
            add_disc(list, left, radius, track);
            add_disc(list, right, radius, track);
            list.add(Panel{{left - Vec2{0, radius}, {right.x - left.x, 2 * radius}}, track});
            add_disc(list, is_on ? right : left, radius - 3, is_on ? colors.border : colors.muted);
        });
    return row(line(say(is_on ? "On"_t : "Off"_t), {18}, ui.look().colors.text, Align::right)
                   .grow(),
               std::move(toggle))
        .gap(14)
        .width(120);
}

Widget slider(float share, std::function<void(float)> slide) {
    return Widget{}.grow().on_drag(std::move(slide)).painted([share](const Canvas& canvas) {
        const auto& [list, look, box, lit, pointed, colors] = canvas;
        const Rect track = Rect::around(box.centre(), {box.size.x, 6});
        const Vec2 knob{track.corner.x + track.size.x * clamp01(share), track.centre().y};
        list.add(Panel{track, track_color(colors)});
        list.add(Panel{{track.corner, {knob.x - track.corner.x, track.size.y}}, colors.accent});
        add_disc(list, knob, lit ? 12 : 10, colors.accent);
        add_disc(list, knob, lit ? 9 : 7, colors.text);
    });
}

Widget chooser(const Palette& colors, std::string value, const std::function<void(int)>& turn) {
    const auto arrow = [&](int side) -> Widget {
        return chevron(side, colors.accent)
            .on_press([=] { turn(side); }, &InterfaceSounds::menu_move);
    };
    return row(arrow(-1), line(std::move(value), {18}, colors.text, Align::centre).width(1).grow(),
               arrow(1));
}

Widget segments(const UiContext& ui, const Segments& options) {
    const Palette& colors = ui.look().colors;
    Widget all = row().gap(4).height(34);
    for (std::size_t index = 0; index < options.labels.size(); ++index) {
        const bool is_on = index == options.chosen;
        all.add(line(options.labels[index], {17, is_on}, is_on ? colors.border : colors.text,
                     Align::centre)
                    .padding(4, 0)
                    .width(1)
                    .grow()
                    .on_press([choose = options.choose, index] { choose(index); },
                              &InterfaceSounds::menu_toggle)
                    .painted([is_on](const Canvas& canvas) {
                        const float glow = is_on ? 1 : canvas.pointed ? 0.3F : 0;
                        canvas.list.add(Panel{
                            canvas.box, mix(canvas.colors.spent, canvas.colors.accent, glow)});
                    }));
    }
    const bool shows_key = ui.shows_keys();
    return column(row(caption(options.caption, colors.accent).grow(),
                      key_cap(colors, shows_key ? label_of(ui, options.hotkey) : ""))
                      .height(24),
                  std::move(all), line(options.note, {14}, colors.muted).height(24))
        .gap(4)
        .on_key(
            options.hotkey,
            [options] { options.choose(turned(options.chosen, 1, options.labels.size())); },
            &InterfaceSounds::menu_toggle);
}

} // namespace flakfall::ui
