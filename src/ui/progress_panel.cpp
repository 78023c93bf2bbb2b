#include "ui/progress_panel.hpp"

#include "ui/menu_keys.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall {

namespace {

constexpr Rect progress_track{{overlay_middle - 260, 338}, {520, 8}};
constexpr Rect cancel_button{{overlay_middle - 95, 372}, {190, 38}};

} // namespace

void draw_progress(DrawList& list, const UiContext& ui, const std::string& heading, float share) {
    const Palette& colors = ui.look().colors;
    add_band(list, colors, Rect::around({overlay_middle, 346}, {1200, 170}), colors.accent);
    list.add(Label{heading, {overlay_middle, 302}, {24, true, 0.1F}, colors.text, Align::centre});
    list.add(Panel{progress_track, colors.spent});
    list.add(Panel{{progress_track.corner, {progress_track.size.x * share, progress_track.size.y}},
                   colors.accent});
    list.add(Label{fmt::format("{}%", static_cast<int>(share * 100)),
                   {progress_track.right() + 14, progress_track.centre().y},
                   {16},
                   colors.muted});

    const bool pointed_at = cancel_button.contains(ui.pointer_on(overlay_size));
    const float y = cancel_button.centre().y;
    list.add(
        Panel{cancel_button, mix(colors.spent.faded(0.7F), colors.accent, pointed_at ? 0.3F : 0)});
    list.add(Label{"CANCEL", {cancel_button.corner.x + 14, y}, {16, true, 0.06F}, colors.text});
    list.add(Label{ui.devices.last_used() == InputDevice::pad ? "B" : "Esc",
                   {cancel_button.right() - 12, y},
                   {13},
                   colors.muted,
                   Align::right});
}

bool cancels_progress(const UiContext& ui, const WindowEvent& event) {
    return is_press(event, Key::escape) || (std::holds_alternative<PointerPressed>(event) &&
                                            cancel_button.contains(ui.pointer_on(overlay_size)));
}

} // namespace flakfall
