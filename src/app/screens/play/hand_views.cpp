#include "app/screens/play/hand_views.hpp"

#include "app/screens/play/card_face.hpp"
#include "core/utf8.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/hand.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>

namespace flakfall::app {
namespace {

using Kind = view::BuildItem::Kind;

ui::Widget build_icon(const Palette& colors, const view::BuildItem& item) {
    const bool is_slot = item.kind == Kind::slot;
    std::vector<std::string> paragraphs = item.paragraphs;
    paragraphs.insert(paragraphs.begin() + (paragraphs.empty() ? 0 : 1), item.drawback);
    const std::string count = item.levels > 1 ? fmt::format("{}/{}", item.count, item.levels)
                              : item.kind == Kind::family ? std::to_string(item.count)
                                                          : "";
    return ui::column(ui::filler(),
                      ui::row(ui::filler(), ui::line(count, {13, true}, colors.text)
                                                .rigid()
                                                .padding(2, 0)
                                                .painted(ui::fill(colors.panel.faded(0.85F)))))
        .width(is_slot ? 46 : 36)
        .height(is_slot ? 44 : 36)
        .with_tip(ui::tip(colors, item.title, paragraphs))
        .painted([is_slot, image = item.icon,
                  edge = item.color.value_or(colors.muted)](const ui::Canvas& canvas) {
            const auto& [list, look, box, lit, pointed, inks] = canvas;
            if (is_slot) {
                list.add(Panel{box.grown(lit ? 2 : 1), lit ? inks.text : edge});
                list.add(Panel{box, inks.panel});
            } else {
                list.add(Ring{box.centre(), box.size.x / 2, box.size.x / 2, inks.panel});
                list.add(Ring{box.centre(), box.size.x / 2, 1.6F, lit ? inks.text : edge});
            }
            list.add(Picture{image, box.centre(),
                             Vec2{1, 1} * (box.size.x * (is_slot ? 0.85F : 0.66F))});
        });
}

ui::Widget empty_slot() {
    return ui::Widget{}.width(46).height(44).painted([](const ui::Canvas& canvas) {
        canvas.list.add(Panel{canvas.box.grown(1), canvas.colors.spent.faded(0.7F)});
        canvas.list.add(Panel{canvas.box, canvas.colors.panel});
    });
}

ui::Widget card_for_sale(const ui::UiContext& ui, const view::BuildItem& item, int price,
                         const Family* lost) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const std::string level =
        item.levels > 1
            ? say("Level {level} of {levels}"_t, {{"level", item.count}, {"levels", item.levels}})
            : "";
    std::vector<std::string> more = item.paragraphs;
    more.front() = item.drawback;
    std::erase(more, "");
    return ui::row(ui::icon(item.icon, {44, 44}),
                   ui::column(
                       ui::row(ui::line(item.title, {17, true}, colors.text).grow(),
                               ui::line("+" + say.number(price), {16, true}, colors.reward).rigid(),
                               ui::icon(ui.look().images.scrap, {16, 16}))
                           .gap(4),
                       lost != nullptr ? ui::line(say("Selling it loses a {family} bonus"_t,
                                                      {{"family", say(lost->title)}}),
                                                  {13}, colors.warning)
                                       : ui::line(text::side_by_side({item.families, level}), {13},
                                                  colors.accent),
                       ui::paragraph(item.paragraphs.front(), {13},
                                     mix(colors.muted, colors.text, 0.5F)))
                       .gap(1)
                       .centred()
                       .width(1)
                       .grow())
        .gap(10)
        .padding(10, 4)
        .fits_text()
        .with_tip(more.empty() ? ui::Widget{} : ui::tip(colors, item.title, more))
        .painted(ui::button_face);
}

} // namespace

ui::Widget hand_row(const ui::UiContext& ui, const World& world,
                    const std::vector<view::BuildItem>& build, bool takes_focus) {
    const Palette& colors = ui.look().colors;
    const PlayState& state = world.play_state();
    ui::Widget all = ui::row().gap(22).centred().height(46);
    for (const Kind kind : {Kind::family, Kind::slot, Kind::keepsake}) {
        ui::Widget group = ui::row().gap(5).height(44);
        for (const view::BuildItem& item : build) {
            if (item.kind == kind) {
                group.add(build_icon(colors, item).focusable(takes_focus));
            }
        }
        while (kind == Kind::slot && std::ssize(group.children) < state.slots) {
            group.add(empty_slot());
        }
        if (!group.children.empty()) {
            all.add(std::move(group));
        }
    }
    return all;
}

ui::Widget sale_board(const ui::UiContext& ui, const World& world,
                      const view::CardDescription& waiting,
                      const std::vector<view::BuildItem>& build, const Picking& picking) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const PlayState& state = world.play_state();
    std::vector<ui::Widget> cards;
    for (const view::BuildItem& item : build) {
        if (const std::size_t slot = cards.size();
            item.kind == Kind::slot && slot < state.hand.size()) {
            cards.push_back(picking(
                card_for_sale(ui, item, state.hand[slot].price,
                              bonus_lost_by_trading(world, state.hand[slot].name, state.needs_room))
                    .height(state.hand.size() > 8 ? 76 : 114),
                Pick::sell(static_cast<int>(slot) + 1)));
        }
    }
    return ui::column(ui::spacer(ui.is_small() ? 0 : 36),
                      ui::line(upper_case(say("Your hand is full: sell a card to make room"_t)),
                               {24, true, 0.08F}, colors.text, Align::centre)
                          .shadowed()
                          .height(44),
                      ui::row(ui::column(card_face(ui, waiting, "").height(380),
                                         picking(shop_button(ui, world, {say("Keep my hand"_t)})
                                                     .width(290)
                                                     .height(42),
                                                 Pick::decline()))
                                  .gap(12)
                                  .centred()
                                  .width(290),
                              ui::grid(std::move(cards), 2, 8).width(860))
                          .gap(24)
                          .centred())
        .gap(12);
}

} // namespace flakfall::app
