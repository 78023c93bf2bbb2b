#include "app/screens/results/result_panels.hpp"

#include "core/utf8.hpp"
#include "sim/components/city.hpp"
#include "sim/components/sprite.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "view/field/trims.hpp"
#include "view/lettering.hpp"
#include "view/render_system.hpp"

#include <fmt/format.h>

namespace flakfall::app {

void draw_blow_panel(DrawList& list, const ui::UiContext& ui, const FinalBlow& blow, Rect box) {
    const Palette& colors = ui.look().colors;
    Rect room = ui::add_captioned_frame(list, ui, box, "THE FINAL BLOW", colors.danger);
    const Rect picture = Rect::around(ui::take_left(room, 104).centre(), {104, 110});
    list.add(Picture{.image = ui.look().images.glow,
                     .position = picture.centre(),
                     .size = {160, 160},
                     .tint = colors.danger.faded(0.35F),
                     .blend = Blend::add});
    ui::draw_portrait(list, ui.look(), {blow.portrait}, picture);
    ui::take_left(room, 16);
    ui::take_top(room, std::max(room.size.y - 170, 0.0F) / 2);
    ui::add_line(
        list, ui.measure,
        {upper_case(blow.threat), room.corner + Vec2{0, 14}, {24, true, 0.06F}, colors.text},
        room.size.x);
    ui::take_top(room, 34);
    const std::array passages{ui::Passage{blow.deed, colors.text},
                              ui::Passage{blow.advice, colors.accent}};
    ui::add_passages(list, ui.measure, passages, room);
}

std::string describe_cities_saved(int cities) {
    return cities == 1 ? "One city saved" : fmt::format("{} cities saved", cities);
}

void draw_bonus_panel(DrawList& list, const ui::UiContext& ui, const World& world,
                      const Victory& victory, Rect box) {
    const Palette& colors = ui.look().colors;
    const Rect room = ui::add_captioned_frame(list, ui, box, "VICTORY BONUS", colors.reward);
    const Vec2 middle = room.centre();
    const auto count = static_cast<float>(std::max(world.entities.count<City>(), 1));
    const float step = std::min(room.size.x / count, 90.0F);
    float x = middle.x - step * (count + 1) / 2;
    world.entities.each_in_order<City, Sprite>([&](Entity city, const City&, const Sprite& sprite) {
        const bool stands = !world.entities.has<Inert>(city);
        ui::draw_portrait(
            list, ui.look(),
            {{Picture{.image = view::variant_of(
                          ui.look(), view::image_of(sprite, world.entities.try_get<Health>(city)),
                          world.entities.serial(city)),
                      .size = sprite.size,
                      .tint = Color{}.faded(stands ? 1 : 0.45F)}}},
            Rect::around({x += step, middle.y - 42}, {step - 2, 54}));
    });
    ui::add_line(list, ui.measure,
                 {fmt::format("+{}", view::with_commas(victory.bonus())),
                  middle + Vec2{0, 18},
                  {38, true},
                  colors.reward,
                  Align::centre},
                 room.size.x);
    ui::add_line(
        list, ui.measure,
        {fmt::format("{} points for each city saved", view::with_commas(victory.city_points)),
         middle + Vec2{0, 56},
         {16},
         colors.text,
         Align::centre},
        room.size.x);
}

void draw_killers_panel(DrawList& list, const ui::UiContext& ui, const std::vector<Killer>& killers,
                        Rect box) {
    constexpr float row_height = 44;
    const Palette& colors = ui.look().colors;
    Rect room = ui::add_captioned_frame(list, ui, box, "MOST KILLS", colors.accent);
    for (const Killer& killer : killers) {
        if (room.size.y < row_height) {
            return;
        }
        Rect row = ui::take_top(room, row_height);
        ui::draw_portrait(list, ui.look(), {killer.portrait},
                          ui::take_left(row, row_height).grown(-4));
        ui::take_left(row, 8);
        const std::string kills = view::with_commas(killer.kills);
        const float y = row.centre().y - 7;
        list.add(Label{kills, {row.right(), y}, {17, true}, colors.text, Align::right});
        ui::add_line(list, ui.measure, {killer.title, {row.corner.x, y}, {16}, colors.text},
                     row.size.x - ui.measure.width(kills, {17, true}) - 10);
        ui::add_meter(list, colors, {{row.corner.x, y + 15}, {row.size.x, 6}},
                      static_cast<float>(killer.kills) / static_cast<float>(killers.front().kills),
                      colors.accent);
    }
}

} // namespace flakfall::app
