#include "ui/footer.hpp"

#include "core/utf8.hpp"
#include "ui/menu_keys.hpp"
#include "ui/panels.hpp"
#include "ui/text_box.hpp"

namespace flakfall {
namespace {

bool is_key_of(const Shortcut& button, const WindowEvent& event) {
    switch (button.kind) {
    case Shortcut::Kind::confirm: return is_press(event, Key::enter) || is_press(event, Key::space);
    case Shortcut::Kind::back: return is_press(event, Key::escape);
    default:
        return is_press(event, button.letter) ||
               press_in(event).value_or(Press{}).control == "pad:y";
    }
}

std::string key_label(const Shortcut& button, bool on_pad) {
    switch (button.kind) {
    case Shortcut::Kind::confirm: return on_pad ? "A" : "Enter";
    case Shortcut::Kind::back: return on_pad ? "B" : "Esc";
    default: return on_pad ? "Y" : label_of("key:" + upper_case({&button.letter, 1}));
    }
}

} // namespace

Rect footer_box(std::size_t place, std::size_t count) {
    constexpr float gap = 16;
    const float step = std::min(212.0F, (overlay_size.x - 2 * gap) / static_cast<float>(count));
    const float from_middle = static_cast<float>(place) - static_cast<float>(count - 1) / 2;
    return Rect::around({overlay_middle + from_middle * step, footer_strip.centre().y},
                        {step - gap, 40});
}

void add_footer_button(DrawList& list, const Palette& colors, Rect box, bool lit) {
    const Color edge = lit ? colors.accent : colors.spent;
    list.add(Panel{box, edge});
    list.add(Panel{box.grown(-1), mix(colors.border, edge, 0.28F)});
}

bool handle_shortcuts(UiContext& ui, const std::vector<Shortcut>& row, const WindowEvent& event) {
    for (std::size_t place = 0; place < row.size(); ++place) {
        const Shortcut& button = row[place];
        if (is_key_of(button, event) || is_click_on(ui, event, footer_box(place, row.size()))) {
            const InterfaceSounds& sounds = ui.look().sounds;
            ui.play(!button.press                         ? sounds.refused
                    : button.kind == Shortcut::Kind::back ? sounds.menu_back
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
    constexpr TextStyle key_style{13};
    constexpr float margin = 14;
    const Palette& colors = ui.look().colors;
    list.add(Panel{footer_strip, colors.border});
    for (std::size_t place = 0; place < row.size(); ++place) {
        const Shortcut& button = row[place];
        const Rect box = footer_box(place, row.size());
        const bool lit =
            button.press && (button.kind == Shortcut::Kind::confirm || is_pointed_at(ui, box));
        const float strength = button.press ? 1 : 0.4F;
        const std::string key = key_label(button, ui.devices.last_used() == InputDevice::pad);
        add_footer_button(list, colors, box, lit);
        add_line(list, ui.measure,
                 {upper_case(button.label),
                  {box.corner.x + margin, box.centre().y},
                  {18, lit, 0.1F},
                  colors.text.faded(strength)},
                 box.size.x - 3 * margin - ui.measure.width(key, key_style));
        list.add(Label{key,
                       {box.right() - margin, box.centre().y},
                       key_style,
                       colors.muted.faded(strength),
                       Align::right});
    }
}

} // namespace flakfall
