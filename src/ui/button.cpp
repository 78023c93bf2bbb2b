#include "ui/button.hpp"

#include "core/utf8.hpp"
#include "ui/panels.hpp"
#include "ui/text_box.hpp"
#include "ui/widgets.hpp"

namespace flakfall::ui {

void draw_button(DrawList& list, const UiContext& ui, const ButtonFace& face, Rect box) {
    constexpr float margin = 10;
    constexpr float icon_size = 24;
    const Palette& colors = ui.look().colors;
    const float strength = face.enabled ? 1 : 0.4F;
    const Color ink =
        face.lit ? colors.text : mix(colors.text, colors.muted, 0.35F).faded(strength);
    add_button_frame(list, colors, box, face.lit);

    const float cap = add_key_cap(list, ui, face.hotkey.label(ui),
                                  {box.right() - margin, box.centre().y}, strength);
    const float icon = face.icon ? icon_size + margin : 0;
    const float kept = cap > 0 ? cap + margin / 2 : 0;
    const float room = box.size.x - 2 * margin - kept - icon;
    const std::string text = upper_case(face.label);
    const TextStyle style{box.size.y >= 60   ? 26.0F
                          : box.size.y >= 48 ? 20.0F
                                             : 17.0F,
                          face.lit, 0.1F};
    const float width = std::min(ui.measure.width(text, style), room);
    // A wide button centres its label; a narrow one centres it in the space beside the key cap.
    const bool is_wide = width + icon + 2 * (kept + margin) < box.size.x && box.size.x > 260;
    const float x = box.centre().x + (icon - (is_wide ? 0 : kept)) / 2;
    const float y = box.centre().y - (face.detail.empty() ? 0 : box.size.y * 0.17F);
    if (face.icon) {
        list.add(Picture{.image = face.icon,
                         .position = {x - width / 2 - icon + icon_size / 2, y},
                         .size = {icon_size, icon_size},
                         .tint = face.lit ? colors.text : colors.accent});
    }
    add_line(list, ui.measure, {text, {x, y}, style, ink, Align::centre}, room);
    if (!face.detail.empty()) {
        add_line(list, ui.measure,
                 {face.detail,
                  box.centre() + Vec2{0, box.size.y * 0.25F},
                  {14},
                  face.lit ? colors.text : colors.muted,
                  Align::centre},
                 box.size.x - 2 * (margin + kept));
    }
}

} // namespace flakfall::ui
