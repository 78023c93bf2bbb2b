#include "ui/segments.hpp"

#include "ui/panels.hpp"
#include "ui/tabs.hpp"
#include "ui/text_box.hpp"
#include "view/lettering.hpp"

namespace flakfall::ui {
namespace {

Rect segment_box(Rect box, std::size_t index, std::size_t count) {
    constexpr float gap = 4;
    const float step = (box.size.x + gap) / static_cast<float>(count);
    return {box.corner + Vec2{step * static_cast<float>(index), 30}, {step - gap, 34}};
}

} // namespace

void Segments::handle(UiContext& ui, const platform::WindowEvent& event, Rect box) const {
    std::size_t wanted = hotkey.is_pressed_in(event) ? turned(chosen, 1, labels.size()) : chosen;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        wanted = is_click_on(ui, event, segment_box(box, index, labels.size())) ? index : wanted;
    }
    if (wanted != chosen) {
        ui.play(ui.look().sounds.menu_toggle);
        choose(wanted);
    }
}

void Segments::draw(DrawList& list, const UiContext& ui, Rect box) const {
    const Palette& colors = ui.look().colors;
    list.add(Label{caption, box.corner + Vec2{0, 14}, view::caption_style, colors.accent});
    if (ui.devices.last_used() != platform::InputDevice::mouse) {
        add_key_cap(list, ui, hotkey.label(ui), {box.right(), box.corner.y + 13});
    }
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Rect segment = segment_box(box, index, labels.size());
        const bool on = index == chosen;
        list.add(Panel{
            segment, on ? colors.accent
                        : mix(colors.spent, colors.accent, is_pointed_at(ui, segment) ? 0.3F : 0)});
        add_line(list, ui.measure,
                 {labels[index],
                  segment.centre(),
                  {17, on},
                  on ? colors.border : colors.text,
                  Align::centre},
                 segment.size.x - 8);
    }
    add_line(list, ui.measure, {note, box.corner + Vec2{0, 80}, {14}, colors.muted}, box.size.x);
}

} // namespace flakfall::ui
