#include "ui/footer.hpp"

#include "ui/button.hpp"
#include "ui/panels.hpp"

namespace flakfall::ui {
namespace {

bool has_key(const Shortcut& button, Hotkey hotkey) {
    return std::string_view{button.hotkey.key} == hotkey.key;
}

} // namespace

Rect footer_box(std::size_t place, std::size_t count) {
    constexpr float gap = 14;
    const float step = std::min(236.0F, (page_area.size.x + gap) / static_cast<float>(count));
    const float from_middle = static_cast<float>(place) - static_cast<float>(count - 1) / 2;
    return Rect::around({overlay_middle + from_middle * step, footer_strip.centre().y},
                        {step - gap, 40});
}

void add_footer_strip(DrawList& list, const Palette& colors) {
    list.add(Panel{footer_strip, colors.border});
}

bool handle_shortcuts(UiContext& ui, const std::vector<Shortcut>& row,
                      const platform::WindowEvent& event) {
    for (std::size_t place = 0; place < row.size(); ++place) {
        const Shortcut& button = row[place];
        if (button.hotkey.is_pressed_in(event) ||
            is_click_on(ui, event, footer_box(place, row.size()))) {
            const InterfaceSounds& sounds = ui.look().sounds;
            ui.play(!button.press               ? sounds.refused
                    : has_key(button, back_key) ? sounds.menu_back
                                                : sounds.menu_select);
            if (button.press) {
                button.press();
            }
            return true;
        }
    }
    return false;
}

void draw_shortcuts(DrawList& list, const UiContext& ui, const std::vector<Shortcut>& row) {
    add_footer_strip(list, ui.look().colors);
    for (std::size_t place = 0; place < row.size(); ++place) {
        const Shortcut& button = row[place];
        const Rect box = footer_box(place, row.size());
        const bool enabled = button.press != nullptr;
        draw_button(list, ui,
                    {.label = button.label,
                     .hotkey = button.hotkey,
                     .lit = enabled && (has_key(button, confirm_key) || is_pointed_at(ui, box)),
                     .enabled = enabled},
                    box);
    }
}

} // namespace flakfall::ui
