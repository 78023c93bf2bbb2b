#include "ui/tabs.hpp"

#include "core/utf8.hpp"
#include "ui/hotkey.hpp"
#include "ui/menu_keys.hpp"
#include "ui/panels.hpp"
#include "ui/text_box.hpp"

namespace flakfall::ui {
namespace {

constexpr std::size_t most_tabs_shown = 6;
constexpr Hotkey previous_tab_key{"key:Q", "pad:leftshoulder"};
constexpr Hotkey next_tab_key{"key:E", "pad:rightshoulder"};

std::size_t tabs_shown(const Tabs& tabs) {
    return std::min(tabs.all.size(), most_tabs_shown);
}

/// The open tab's neighbours are always in view, so that clicks can reach every tab.
std::size_t first_tab_shown(const Tabs& tabs) {
    return std::min(tabs.open - std::min(tabs.open, most_tabs_shown / 2),
                    tabs.all.size() - tabs_shown(tabs));
}

Rect box_of_tab(const Tabs& tabs, std::size_t index) {
    const auto count = static_cast<float>(tabs_shown(tabs));
    const float width = std::min(230.0F, 1120 / count);
    const float place = static_cast<float>(index - first_tab_shown(tabs)) - (count - 1) / 2;
    return Rect::around({overlay_middle + place * width, 80}, {width - 6, 36});
}

} // namespace

std::optional<std::size_t> Tabs::asked_for(const UiContext& ui,
                                           const platform::WindowEvent& event) const {
    if (all.size() < 2) {
        return std::nullopt;
    }
    if (previous_tab_key.is_pressed_in(event)) {
        return turned(open, -1, all.size());
    }
    if (next_tab_key.is_pressed_in(event) || is_press(event, platform::Key::tab)) {
        return turned(open, 1, all.size());
    }
    for (std::size_t place = 0; place < tabs_shown(*this); ++place) {
        if (const std::size_t index = first_tab_shown(*this) + place;
            is_click_on(ui, event, box_of_tab(*this, index))) {
            return index;
        }
    }
    return std::nullopt;
}

void Tabs::draw(DrawList& list, const UiContext& ui, bool has_focus) const {
    const Palette& colors = ui.look().colors;
    if (all.size() < 2) {
        draw_subheading(list, ui, all.empty() ? "" : all.front().title, colors.muted);
        return;
    }
    const std::size_t first = first_tab_shown(*this);
    const std::size_t last = first + tabs_shown(*this) - 1;
    for (std::size_t index = first; index <= last; ++index) {
        const Rect box = box_of_tab(*this, index);
        const bool is_open = index == open;
        const Color ink = is_open || is_pointed_at(ui, box) ? colors.text : colors.muted;
        if (is_open && has_focus) {
            add_button_frame(list, colors, box, true);
        } else {
            list.add(Panel{box, is_open ? colors.accent.faded(0.16F) : colors.spent.faded(0.3F)});
            list.add(Panel{{{box.corner.x, box.bottom() - 3}, {box.size.x, 3}},
                           is_open ? colors.accent : colors.spent});
        }
        const std::string title = upper_case(all[index].title);
        const TextStyle style{16, is_open, 0.06F};
        const float icon = all[index].icon ? 30 : 0;
        const float room = box.size.x - 12 - icon;
        const Vec2 middle = box.centre() + Vec2{icon / 2, -1};
        if (all[index].icon) {
            list.add(Picture{.image = all[index].icon,
                             .position =
                                 middle -
                                 Vec2{std::min(ui.measure.width(title, style), room) / 2 + 19, 0},
                             .size = {22, 22},
                             .tint = is_open ? colors.accent : ink});
        }
        add_line(list, ui.measure, {title, middle, style, ink, Align::centre}, room);
    }
    if (ui.devices.last_used() != platform::InputDevice::mouse) {
        const float y = box_of_tab(*this, first).centre().y;
        const std::string next = next_tab_key.label(ui);
        add_key_cap(list, ui, previous_tab_key.label(ui),
                    {box_of_tab(*this, first).corner.x - 10, y});
        add_key_cap(list, ui, next,
                    {box_of_tab(*this, last).right() + 10 + key_cap_width(ui, next), y});
    }
}

} // namespace flakfall::ui
