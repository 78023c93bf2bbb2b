#include "ui/progress_panel.hpp"

#include "ui/button.hpp"
#include "ui/menu_keys.hpp"
#include "ui/panels.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::ui {

namespace {

constexpr Rect progress_track{{overlay_middle - 260, 338}, {520, 8}};
constexpr Rect cancel_button{{overlay_middle - 95, 372}, {190, 38}};

} // namespace

void draw_progress(DrawList& list, const UiContext& ui, const std::string& heading, float share) {
    const Palette& colors = ui.look().colors;
    add_frame(list, colors, Rect::around({overlay_middle, 350}, {700, 170}), colors.accent);
    list.add(Label{heading, {overlay_middle, 302}, {24, true, 0.1F}, colors.text, Align::centre});
    list.add(Panel{progress_track, colors.spent});
    list.add(Panel{{progress_track.corner, {progress_track.size.x * share, progress_track.size.y}},
                   colors.accent});
    list.add(Label{fmt::format("{}%", static_cast<int>(share * 100)),
                   {progress_track.right() + 14, progress_track.centre().y},
                   {16},
                   colors.muted});

    draw_button(list, ui,
                {.label = "Cancel", .hotkey = back_key, .lit = is_pointed_at(ui, cancel_button)},
                cancel_button);
}

bool cancels_progress(const UiContext& ui, const platform::WindowEvent& event) {
    return is_press(event, platform::Key::escape) ||
           (std::holds_alternative<platform::PointerPressed>(event) &&
            cancel_button.contains(ui.pointer_on(overlay_size)));
}

} // namespace flakfall::ui
