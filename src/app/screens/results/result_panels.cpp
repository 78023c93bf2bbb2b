#include "app/screens/results/result_panels.hpp"

#include "core/utf8.hpp"
#include "sim/components/city.hpp"
#include "sim/components/sprite.hpp"
#include "ui/widgets/frames.hpp"
#include "view/field/trims.hpp"
#include "view/render_system.hpp"

#include <utility>

namespace flakfall::app {

ui::Widget blow_panel(const ui::UiContext& ui, const FinalBlow& blow) {
    const Palette& colors = ui.look().colors;
    return ui::panel(
        ui.translator()("The final blow"_t), colors.danger,
        ui::row(ui::portrait(blow.portrait, ui::Exhibit::State::plain, colors.danger.faded(0.35F))
                    .width(104)
                    .height(110),
                ui::column(
                    ui::line(upper_case(blow.threat), {24, true, 0.06F}, colors.text),
                    ui::passages({{blow.deed, colors.text}, {blow.advice, colors.accent}}).gap(8))
                    .gap(6)
                    .centred()
                    .fits_text()
                    .width(1)
                    .grow())
            .gap(16));
}

ui::Widget bonus_panel(const ui::UiContext& ui, const World& world, const Victory& victory) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    ui::Widget cities = ui::row().gap(2).centred().height(54);
    world.entities.each_in_order<City, Sprite>([&](Entity city, const City&, const Sprite& sprite) {
        const Name image = view::variant_of(
            ui.look(), view::image_of(sprite, world.entities.try_get<Health>(city)), world, city);
        cities.add(ui::portrait({Picture{.image = image,
                                         .size = sprite.size,
                                         .tint = Color{}.faded(
                                             world.entities.has<Inert>(city) ? 0.45F : 1)}})
                       .width(88));
    });
    return ui::panel(say("Victory bonus"_t), colors.reward,
                     ui::column(std::move(cities),
                                ui::line("+" + say.number(victory.bonus()), {38, true},
                                         colors.reward, Align::centre),
                                ui::line(say("{count} points for each city saved"_t.or_one(
                                                 "{count} point for each city saved"),
                                             {{"count", victory.city_points}}),
                                         {16}, colors.text, Align::centre))
                         .gap(8)
                         .centred()
                         .fits_text());
}

ui::Widget killers_panel(const ui::UiContext& ui, const std::vector<Killer>& killers) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    ui::Widget rows = ui::column().scrolls();
    for (const Killer& killer : killers) {
        rows.add(
            ui::row(ui::portrait(killer.portrait).width(40).height(36).rigid(),
                    ui::column(
                        ui::row(ui::line(killer.title, {16}, colors.text).grow(),
                                ui::line(say.number(killer.kills), {17, true}, colors.text).rigid())
                            .gap(10),
                        ui::meter(static_cast<float>(killer.kills) /
                                      static_cast<float>(killers.front().kills),
                                  colors.accent))
                        .gap(4)
                        .centred()
                        .width(1)
                        .grow())
                .gap(12)
                .height(44));
    }
    return ui::panel(say("Most kills"_t), colors.accent, std::move(rows));
}

} // namespace flakfall::app
