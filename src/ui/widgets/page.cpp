#include "ui/widgets/page.hpp"

#include "core/utf8.hpp"
#include "ui/widgets/frames.hpp"
#include "view/lettering.hpp"

#include <algorithm>
#include <utility>

namespace flakfall::ui {
namespace {

constexpr Hotkey previous_tab_key{"key:Q", "pad:leftshoulder"};
constexpr Hotkey next_tab_key{"key:E", "pad:rightshoulder"};

/// A heading between two lines that fade outward.
Widget heading(const Palette& colors, const std::string& words) {
    const auto rule = [](Color left, Color right) -> Widget {
        return filler().height(2).painted([=](const Canvas& canvas) {
            const float length = std::min(canvas.box.size.x, 260.0F);
            const float x = left.alpha == 0 ? canvas.box.right() - length : canvas.box.corner.x;
            canvas.list.add(Panel{{{x, canvas.box.corner.y}, {length, 2}}, left, right});
        });
    };
    return row(rule(colors.accent.faded(0), colors.accent),
               line(upper_case(words), {32, true, 0.12F}, colors.text, Align::centre),
               rule(colors.accent, colors.accent.faded(0)))
        .gap(24)
        .padding(120, 0);
}

std::function<bool(Nudge)> turn_by_arrow(UiContext& ui, const Tabs& tabs) {
    return [&ui, tabs](Nudge way) {
        if (way.across != 0) {
            ui.play(ui.look().sounds.menu_tab);
            tabs.turn_to(turned(tabs.open, way.across, tabs.all.size()));
        }
        return way.across != 0;
    };
}

Widget tab(UiContext& ui, const Tabs& tabs, std::size_t index) {
    const Palette& colors = ui.look().colors;
    const bool is_open = index == tabs.open;
    Widget whole =
        row(icon(tabs.all[index].icon, {22, 22}, is_open ? colors.accent : colors.muted),
            line(upper_case(tabs.all[index].title), {16, is_open, 0.06F},
                 is_open ? colors.text : colors.muted, Align::centre)
                .when_lit(colors.text))
            .gap(8)
            .padding(6, 2)
            .centred()
            .width(224)
            .painted([is_open](const Canvas& canvas) {
                const auto& [list, look, box, lit, pointed, inks] = canvas;
                if (is_open && lit && !pointed) {
                    button_face(canvas);
                    return;
                }
                list.add(Panel{box, is_open ? inks.accent.faded(0.16F) : inks.spent.faded(0.3F)});
                list.add(Panel{{{box.corner.x, box.bottom() - 3}, {box.size.x, 3}},
                               is_open ? inks.accent : inks.spent});
            });
    if (is_open) {
        return whole.named("open tab").focusable().on_arrow(turn_by_arrow(ui, tabs));
    }
    return whole.on_press([turn_to = tabs.turn_to, index] { turn_to(index); },
                          &InterfaceSounds::menu_tab);
}

Widget tab_row(UiContext& ui, const Tabs& tabs) {
    const std::size_t most_tabs_shown = ui.is_upright() ? 1 : ui.is_small() ? 5 : 6;
    const auto turn = [&](int direction) {
        return [turn_to = tabs.turn_to, to = turned(tabs.open, direction, tabs.all.size())] {
            turn_to(to);
        };
    };
    const auto key_for = [&](Hotkey hotkey, int direction) -> Widget {
        const bool shows_key = ui.shows_keys();
        if (!shows_key && tabs.all.size() > most_tabs_shown) {
            return chevron(direction, ui.look().colors.accent)
                .width(37)
                .on_press(turn(direction), &InterfaceSounds::menu_tab);
        }
        return row(key_cap(ui.look().colors, shows_key ? label_of(ui, hotkey) : ""))
            .centred()
            .width(37)
            .rigid();
    };
    // The open tab's neighbours are always in view, so that clicks can reach every tab.
    const std::size_t shown = std::min(tabs.all.size(), most_tabs_shown);
    const std::size_t first =
        std::min(tabs.open - std::min(tabs.open, most_tabs_shown / 2), tabs.all.size() - shown);
    Widget all = row(key_for(previous_tab_key, -1)).gap(6).centred();
    for (std::size_t index = first; index < first + shown; ++index) {
        all.add(tab(ui, tabs, index));
    }
    return all.add(key_for(next_tab_key, 1))
        .on_key(previous_tab_key, turn(-1), &InterfaceSounds::menu_tab)
        .on_key(next_tab_key, turn(1), &InterfaceSounds::menu_tab)
        .on_key({"key:Tab"}, turn(1), &InterfaceSounds::menu_tab);
}

/// Gives the first focus to the first widget that can take it, unless one already has that.
void focus_first(Widget& body) {
    Widget* first = nullptr;
    bool is_given = false;
    const std::function<void(Widget&)> visit = [&](Widget& widget) {
        first = first == nullptr && widget.does.takes_focus ? &widget : first;
        is_given = is_given || widget.does.has_first_focus;
        std::ranges::for_each(widget.children, visit);
    };
    visit(body);
    if (first != nullptr && !is_given) {
        first->does.has_first_focus = true;
    }
}

Widget small_page(const UiContext& ui, Widget head, Widget body, std::vector<Button> footer) {
    const Palette& colors = ui.look().colors;
    const auto bar = [&](Widget inner) -> Widget {
        return column(std::move(inner)).padding(14, 4).as_bar().painted(fill(colors.border));
    };
    return column(head.children.empty() ? Widget{} : bar(std::move(head)),
                  stack(std::move(body)).padding(24, 10).pans().grow(),
                  footer.empty() ? Widget{} : bar(button_row(ui, std::move(footer), {222, 40})));
}

} // namespace

Widget page(UiContext& ui, Page parts) {
    const Palette& colors = ui.look().colors;
    if (parts.tabs.all.size() > 1) {
        parts.subheading = tab_row(ui, parts.tabs);
        parts.body.on_arrow(turn_by_arrow(ui, parts.tabs));
        focus_first(parts.body);
    } else if (!parts.tabs.all.empty()) {
        parts.subheading = subheading(parts.tabs.all.front().title, colors.muted);
    }
    if (parts.lead && ui.is_small()) {
        parts.footer.insert(parts.footer.begin(), std::move(*parts.lead));
    } else if (parts.lead) {
        parts.body.add(button(ui, std::move(*parts.lead), 50).width(320));
    }
    const Paint dark = veil(mix(colors.panel, colors.spent, 0.12F).faded(0.84F));
    if (ui.is_small()) {
        // Tabs take the heading's place.
        Widget head = column(
            parts.tabs.all.size() > 1 && !ui.is_upright()
                ? Widget{}
                : line(upper_case(parts.heading), {26, true, 0.12F}, colors.text, Align::centre),
            std::move(parts.subheading));
        return small_page(ui, std::move(head), column(parts.body.width(parts.width).grow()),
                          std::move(parts.footer))
            .painted(dark);
    }
    Widget content =
        column(spacer(10),
               stack(heading(colors, parts.heading), parts.corner.aligned(Align::right)).height(52),
               parts.subheading.height(parts.has_subheading ? 36 : 0), spacer(8),
               parts.body.width(parts.width).grow());
    return over_the_cities(ui, std::move(content), std::move(parts.footer)).painted(dark);
}

Widget over_the_cities(const UiContext& ui, Widget content, std::vector<Button> footer) {
    if (ui.is_small()) {
        return small_page(ui, {}, std::move(content), std::move(footer));
    }
    const auto within_margins = [](Widget inner) -> Widget {
        return column(inner.width(1200).grow()).padding(20, 0);
    };
    Widget strip = footer.empty()
                       ? Widget{}
                       : within_margins(button_row(ui, std::move(footer), {222, 40}).padding(0, 4))
                             .painted(fill(ui.look().colors.border));
    return column(within_margins(std::move(content)).grow(), spacer(93), strip.height(59))
        .fits_text();
}

Widget subheading(std::string words, Color color) {
    return line(std::move(words), {17}, color, Align::centre);
}

Widget list(const Palette& colors, std::vector<Widget> rows, std::optional<std::string> help) {
    return column(column(std::move(rows)).gap(8).scrolls().grow(),
                  help ? line(std::move(*help), {16}, colors.muted, Align::centre).height(32)
                       : Widget{})
        .grow();
}

Widget empty_list(const Palette& colors, std::string title, std::string advice) {
    return column(line(std::move(title), view::figure_style, colors.text, Align::centre),
                  paragraph(std::move(advice), view::body_style, colors.muted, Align::centre)
                      .width(900))
        .gap(20)
        .centred()
        .grow();
}

Widget dialog(Widget content, float width, Color edge) {
    return column(content.padding(24, 30).width(width).painted(headed_frame(edge)), spacer(60))
        .padding(20, 0)
        .centred();
}

} // namespace flakfall::ui
