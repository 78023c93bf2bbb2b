#include "app/screens/play/attack_board.hpp"

#include "app/screens/play/wave_preview.hpp"
#include "core/utf8.hpp"
#include "sim/components/threat.hpp"
#include "sim/siege/waves.hpp"
#include "ui/widgets/frames.hpp"
#include "view/siege/wave_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace flakfall::app {
namespace {

ui::Widget rewards(const ui::UiContext& ui, const World& world, const WaveOutline& outline) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const Waves& waves = *world.mode_part<Waves>();
    const int scrap = scrap_for(waves, outline);
    const Rarity rarity = outline.twist != nullptr ? outline.twist->rarity : Rarity::common;
    const std::string cards = rarity == Rarity::common
                                  ? ""
                                  : say(rarity == Rarity::uncommon ? "Uncommon cards or better"_t
                                                                   : "Rare cards or better"_t);
    const std::string points =
        outline.twist != nullptr && waves.risk_points != 100
            ? say("{percent}% points"_t,
                  {{"percent", fmt::format("{:+}", waves.risk_points - 100)}})
            : "";
    const std::string all = text::side_by_side(
        {scrap > 0 ? say("{count} scrap"_t.or_one("{count} scrap"), {{"count", scrap}}) : "",
         points, cards});
    return ui::column(ui::caption(say("Reward"_t), colors.muted, Align::centre),
                      ui::line(all.empty() ? say("None|no reward"_t) : all, {18, true},
                               colors.reward, Align::centre))
        .gap(2)
        .padding(12, 10)
        .painted(ui::fill(colors.reward.faded(0.1F)));
}

/// How to meet one of a wave's new threats, by choice one that `other` lacks; empty if it has none.
std::string advice_for(const World& world, const WaveOutline& outline, const WaveOutline& other,
                       const text::Translator& say) {
    Name newcomer = outline.newcomers.empty() ? Name{} : outline.newcomers.back();
    for (const Name name : outline.newcomers) {
        newcomer = std::ranges::count(other.newcomers, name) == 0 ? name : newcomer;
    }
    const auto* threat = world.prefab_part<Threat>(newcomer);
    return threat != nullptr ? say(threat->hint) : "";
}

ui::Widget attack_panel(const ui::UiContext& ui, const World& world, bool is_riskier,
                        const std::string& key) {
    const text::Translator say = ui.look().translator(world.rules->names);
    const Palette& colors = ui.look().colors;
    const WaveOutline outline = *outline_of(world, world.wave + 1, is_riskier);
    const Color color = is_riskier ? colors.warning : colors.accent;
    return ui::column(
               ui::column(
                   ui::row(ui::caption(say(is_riskier ? "Riskier"_t : "Safer"_t), color).grow(),
                           ui::line(key, {16, true}, colors.muted)),
                   ui::line(upper_case(view::title_of(world, outline, say)), {26, true, 0.08F},
                            colors.text, Align::centre)
                       .height(38),
                   named_threats(ui, world, outline, 4).height(88),
                   ui::paragraph(advice_for(world, outline,
                                            *outline_of(world, world.wave + 1, !is_riskier), say),
                                 {15}, mix(colors.muted, colors.text, 0.5F), Align::centre)
                       .height(42),
                   ui::paragraph(
                       outline.twist != nullptr ? view::twist_of(outline, say) : say("No twist."_t),
                       {18}, outline.twist != nullptr ? color : colors.muted, Align::centre))
                   .gap(12)
                   .padding(18, 12)
                   .grow(),
               rewards(ui, world, outline))
        .padding(3, 3)
        .fits_text()
        .painted(ui::button_face);
}

} // namespace

ui::Widget attack_board(const ui::UiContext& ui, const World& world, const Picking& picking) {
    const Palette& colors = ui.look().colors;
    const bool has_number_keys =
        ui.devices.last_used() != platform::InputDevice::pad && !ui.uses_fingers();
    ui::Widget both = ui::row().gap(36).centred().height(390);
    for (const int number : {1, 2}) {
        both.add(picking(
            attack_panel(ui, world, number == 2, has_number_keys ? std::to_string(number) : "")
                .width(480),
            Pick::attack(number)));
    }
    both.children.front().does.has_first_focus = true;
    return ui::column(ui::spacer(ui.is_small() ? 0 : 64),
                      ui::line(upper_case(ui.translator()("Wave {wave}: choose the attack"_t,
                                                          {{"wave", world.wave + 1}})),
                               {26, true, 0.1F}, colors.text, Align::centre)
                          .shadowed()
                          .height(50),
                      std::move(both))
        .gap(8);
}

} // namespace flakfall::app
