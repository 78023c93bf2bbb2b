#include "app/controls/pause_button.hpp"

#include "sim/components/special.hpp"
#include "sim/components/three_buttons.hpp"

namespace flakfall::app {
namespace {

constexpr Rect pause_box{{1238, 678}, {36, 36}};

bool right_click_pauses(const storage::Settings& settings, const World& world) {
    return world.mode_part<ThreeButtons>() == nullptr &&
           !settings.bindings.is_used_in_play(platform::control_of(platform::Button::right),
                                              world.mode_part<Special>() == nullptr ? "special"
                                                                                    : "");
}

bool has_pause_button(const storage::Settings& settings, const World& world) {
    return world.mode_part<ThreeButtons>() == nullptr && !right_click_pauses(settings, world);
}

} // namespace

bool is_click_to_pause(const ui::UiContext& ui, const storage::Settings& settings,
                       const World& world, const platform::WindowEvent& event) {
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    return click != nullptr &&
           (has_pause_button(settings, world)
                ? pause_box.contains(ui.pointer_on(overlay_size))
                : click->button == platform::Button::right && right_click_pauses(settings, world));
}

void draw_pause_button(const ui::UiContext& ui, const storage::Settings& settings,
                       const World& world, DrawList& overlay) {
    if (!has_pause_button(settings, world) ||
        ui.devices.last_used() != platform::InputDevice::mouse) {
        return;
    }
    const Palette& colors = ui.look().colors;
    const bool lit = pause_box.contains(ui.pointer_on(overlay_size));
    overlay.add(Ring{pause_box.centre(), 15, 15, colors.spent.faded(lit ? 1 : 0.6F)});
    for (const float x : {-4.0F, 4.0F}) {
        overlay.add(Panel{Rect::around(pause_box.centre() + Vec2{x, 0}, {4, 12}),
                          lit ? colors.text : colors.muted});
    }
}

} // namespace flakfall::app
