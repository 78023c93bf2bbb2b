#include "app/controls/touch_buttons.hpp"

#include "sim/components/special.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace flakfall::app {
namespace {

constexpr float special_size = 96;

ui::Widget special_button(const World& world, int player, PlayControls& controls) {
    const Battery* second = player > 0 ? second_battery_of(*world.rules, world.setup) : nullptr;
    const Battery* battery = second != nullptr ? second : battery_of(*world.rules, world.setup);
    const auto paint = [player, is_armed = controls.special_awaits_finger(player),
                        charge = world.mode_part<Special>()->charge_of(player),
                        icon =
                            battery != nullptr ? battery->icon : Name{}](const ui::Canvas& canvas) {
        const auto& [list, look, box, lit, pointed, colors] = canvas;
        const float radius = std::min(box.size.x, box.size.y) / 2 - 3;
        const bool is_ready = charge >= 1;
        list.add(Ring{box.centre(), radius, radius,
                      mix(colors.panel, player == 0 ? colors.accent : colors.partner,
                          is_armed   ? 0.8F
                          : is_ready ? 0.3F
                                     : 0.08F)
                          .faded(0.85F)});
        list.add(Picture{.image = icon ? icon : look.images.crosshair,
                         .position = box.centre(),
                         .size = (icon ? Vec2{1.4F, 1.05F} : Vec2{1, 1}) * radius,
                         .tint = Color{}.faded(is_ready ? 1 : 0.35F)});
        list.add(Ring{box.centre(), radius, 3, colors.spent});
        list.add(Ring{box.centre(), radius, is_ready ? 6.0F : 4.0F,
                      colors.reward.faded(is_ready ? 1 : 0.7F), 360 * charge});
    };
    return ui::Widget{}
        .width(special_size)
        .height(special_size)
        .rigid()
        .named(fmt::format("special {}", player + 1))
        .painted(paint)
        .on_grip([&controls, player](const ui::Grip& grip) {
            if (grip.phase == ui::Grip::Phase::pressed) {
                controls.press_special_button(player);
            }
        });
}

} // namespace

ui::Widget touch_buttons(const ui::UiContext& ui, const World& world, const ui::Action& pause,
                         PlayControls& controls) {
    const bool has_special = world.mode_part<Special>() != nullptr && !world.is_choosing();
    const auto margin = [&](int player, ui::Widget top) -> ui::Widget {
        // Half way up, as thumbs rest at the bottom.
        return ui::stack(
                   ui::column(std::move(top)),
                   ui::column(has_special && player < world.sides()
                                  ? special_button(world, player, controls)
                                  : ui::Widget{})
                       .centred(),
                   ui::column(ui::spacer(special_size + 80).rigid(),
                              ui::paragraph(has_special && controls.special_awaits_finger(player)
                                                ? ui.translator()("Now tap the sky"_t)
                                                : "",
                                            {16, true}, ui.look().colors.reward, Align::centre)
                                  .shadowed())
                       .centred())
            .width(special_size);
    };
    // Without a margin, the score bar is in the corner.
    const bool has_margin = ui.window_size.x / ui.window_size.y > 2;
    return ui::row(margin(0, {}), ui::filler(),
                   margin(1, ui::column(
                                 has_margin ? ui::Widget{} : ui::spacer(52).rigid(),
                                 ui::pause_button(pause, ui::least_target).aligned(Align::right))))
        .padding(4, 4);
}

bool needs_turning(const ui::UiContext& ui) {
    return ui.is_upright() && ui.uses_fingers();
}

ui::Widget turn_request(const ui::UiContext& ui, ui::Action pause) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    return ui::column(ui::paragraph(say("Turn your phone on its side to play."_t), {32, true},
                                    colors.text, Align::centre),
                      ui::button(ui, {say("Pause"_t), std::move(pause)}, 56).width(300))
        .gap(40)
        .padding(40, 0)
        .centred()
        .painted(ui::veil(colors.panel));
}

} // namespace flakfall::app
