#include "app/screens/play/route_board.hpp"

#include "app/screens/career/place_exhibits.hpp"
#include "app/screens/career/portrait.hpp"
#include "core/utf8.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/threat.hpp"
#include "sim/siege/route.hpp"
#include "ui/widgets/frames.hpp"

#include <string>
#include <utility>

namespace flakfall::app {
namespace {

constexpr float destination_width = 480;
constexpr float destination_gap = 40;

/// Two roads from the middle of the top, of which the one toward the lit panel is bright.
ui::Widget road(int side) {
    return ui::Widget{}.height(34).painted([side](const ui::Canvas& canvas) {
        const Rect& box = canvas.box;
        const Vec2 fork{box.centre().x -
                            static_cast<float>(side) * (box.size.x + destination_gap) / 2,
                        box.corner.y};
        const Vec2 bend{box.centre().x, box.centre().y};
        const Color color = canvas.lit ? canvas.colors.accent : canvas.colors.muted.faded(0.6F);
        const float width = canvas.lit ? 3 : 2;
        canvas.list.add(Stroke{fork, {fork.x, bend.y}, width, color});
        canvas.list.add(Stroke{{fork.x, bend.y}, bend, width, color});
        canvas.list.add(Stroke{bend, {bend.x, box.bottom()}, width, color});
    });
}

ui::Widget fact(const Palette& colors, ui::Portrait picture, const std::string& caption,
                Color color, std::string title, std::string note) {
    return ui::row(ui::portrait(std::move(picture)).width(64).height(44).rigid(),
                   ui::column(
                       ui::row(ui::line(std::move(title), {18, true}, colors.text).grow(),
                               ui::caption(caption, color))
                           .gap(10),
                       ui::paragraph(std::move(note), {14}, mix(colors.muted, colors.text, 0.5F)))
                       .gap(2)
                       .centred()
                       .width(1)
                       .grow())
        .gap(12);
}

ui::Widget destination(const ui::UiContext& ui, const World& world, const RouteLeg& leg,
                       const std::string& key) {
    const Rules& rules = *world.rules;
    const text::Translator say = ui.look().translator(rules.names);
    const Palette& colors = ui.look().colors;
    const Place& place = *find_named(rules.places, leg.place);
    ui::Widget words =
        ui::column(
            ui::row(ui::line(upper_case(say(place.title)), {24, true, 0.08F}, colors.text).grow(),
                    ui::line(key, {16, true}, colors.muted)),
            ui::paragraph(say(place.text), {16}, colors.text).height(44))
            .gap(6)
            .padding(18, 10);
    if (const Blueprint* boss = find_named(rules.prefabs, leg.boss)) {
        const auto* own = boss->find<Boss>();
        const auto* threat = boss->find<Threat>();
        words.add(
            fact(colors, prefab_portrait(rules, *boss), say("Boss"_t), colors.danger,
                 say(own != nullptr && own->title ? own->title : rules.default_title_of(leg.boss)),
                 threat != nullptr ? say(threat->hint) : ""));
    }
    if (const Card* card = find_named(rules.cards, place.reward)) {
        words.add(fact(colors, ui::portrait_of(card->icon), say("Reward"_t), colors.reward,
                       say(card->title), say(card->text)));
    }
    return ui::column(ui::Widget{}
                          .height(ui.is_small() ? 90 : 252)
                          .painted(place_picture(world.rules, leg.place, world.setup.mode)),
                      words.grow())
        .padding(4, 4)
        .fits_text()
        .painted(ui::button_face);
}

} // namespace

ui::Widget route_board(const ui::UiContext& ui, const World& world, const Picking& picking) {
    const text::Translator say = ui.look().translator(world.rules->names);
    const Palette& colors = ui.look().colors;
    const bool has_number_keys =
        ui.devices.last_used() != platform::InputDevice::pad && !ui.uses_fingers();
    ui::Widget fork = ui::row().gap(destination_gap).centred().height(528);
    for (const RouteLeg& leg : destinations_for(world, world.wave + 1)) {
        const int number = static_cast<int>(fork.children.size()) + 1;
        fork.add(picking(
            ui::column(
                road(number == 1 ? -1 : 1),
                destination(ui, world, leg, has_number_keys ? std::to_string(number) : "").grow())
                .width(destination_width),
            Pick::travel(number)));
    }
    return ui::column(ui::column(ui::spacer(ui.is_small() ? 0 : 50),
                                 ui::line(upper_case(say("Choose your route"_t)), {26, true, 0.1F},
                                          colors.text, Align::centre)
                                     .shadowed()
                                     .height(44),
                                 route_strip(ui, world, 1).height(44), std::move(fork))
                          .gap(2)
                          .padding(20, 0)
                          .height(overlay_size.y))
        .centred()
        .painted(ui::veil(colors.panel.faded(0.6F)));
}

} // namespace flakfall::app
