#include "app/screens/play/shop_buttons.hpp"

#include "sim/siege/upgrades.hpp"
#include "ui/widgets/frames.hpp"

#include <cmath>
#include <cstdlib>
#include <utility>
#include <vector>

namespace flakfall::app {

namespace {

float strength_of(const World& world, const Deal& deal) {
    return deal.is_of_use && deal.price <= world.statistics.scrap ? 1 : 0.55F;
}

ui::Widget price_tag(const ui::UiContext& ui, const World& world, const Deal& deal, float size) {
    const Palette& colors = ui.look().colors;
    const float strength = strength_of(world, deal);
    return deal.price == 0
               ? ui::Widget{}
               : ui::row(ui::line((deal.price < 0 ? "+" : "") +
                                      ui.translator().number(std::abs(deal.price)),
                                  {size + 1, true},
                                  deal.is_of_use && strength < 1 ? colors.danger
                                                                 : colors.reward.faded(strength))
                             .rigid(),
                         ui::icon(ui.look().images.scrap, {size, size}, Color{}.faded(strength)))
                     .gap(4)
                     .rigid();
}

void paint_deal(const ui::Canvas& canvas) {
    const auto& [list, look, box, lit, pointed, inks] = canvas;
    Color face = mix(inks.panel, inks.accent, lit ? 0.16F : 0.04F);
    face.alpha = Color{}.alpha;
    list.add(Panel{box.grown(lit ? 2 : 1), lit ? inks.accent : inks.spent});
    list.add(Panel{box, face});
}

} // namespace

ui::Widget shop_button(const ui::UiContext& ui, const World& world, const Deal& deal) {
    const float strength = strength_of(world, deal);
    return ui::row(ui::icon(deal.icon, {30, 30}, Color{}.faded(strength)),
                   ui::line(deal.title, {16}, ui.look().colors.text.faded(strength)).grow(),
                   price_tag(ui, world, deal, 16))
        .gap(5)
        .padding(9, 2)
        .width(226)
        .painted(paint_deal);
}

ui::Widget small_shop_button(const ui::UiContext& ui, const World& world, const Deal& deal,
                             std::string action) {
    const Palette& colors = ui.look().colors;
    const float strength = strength_of(world, deal);
    return ui::row(
               ui::icon(deal.icon, {36, 24}, Color{}.faded(strength)),
               ui::column(
                   ui::line(deal.title, {14}, colors.text.faded(strength), Align::centre),
                   ui::row(ui::line(std::move(action), {13}, colors.accent.faded(strength)).rigid(),
                           price_tag(ui, world, deal, 12))
                       .gap(6)
                       .centred())
                   .centred()
                   .width(1)
                   .grow())
        .gap(4)
        .padding(4, 2)
        .painted(paint_deal);
}

ui::Widget ware_tip(const ui::UiContext& ui, const view::CardDescription& ware) {
    const text::Translator say = ui.translator();
    std::vector<std::string> paragraphs{ware.text};
    for (const view::CardDescription::Line& line : ware.lines) {
        paragraphs.push_back(say(!line.change.empty() || line.before.empty()
                                     ? "{label}: {value}"_t
                                     : "{label} goes from {before} to {value}."_t,
                                 {{"label", line.label},
                                  {"before", line.before},
                                  {"value", line.change.empty() ? line.after : line.change}}));
    }
    if (ware.mends && ware.lines.empty()) {
        paragraphs.push_back(say("Nothing needs it now."_t));
    }
    return ui::tip(ui.look().colors, ware.title, paragraphs);
}

ui::Widget offer_buttons(const ui::UiContext& ui, const World& world, std::size_t place,
                         const Picking& picking) {
    const text::Translator say = ui.translator();
    const PlayState& state = world.play_state();
    const CardOffers& cards = *world.mode_part<CardOffers>();
    const int number = static_cast<int>(place) + 1;
    ui::Widget all = ui::row().gap(5);
    const auto add = [&](bool exists, text::Phrase title, text::Phrase help, int price, Pick pick) {
        if (exists) {
            all.add(picking(
                small_shop_button(ui, world,
                                  {.title = say(title), .price = price, .is_of_use = price > 0})
                    .width(1)
                    .grow()
                    .height(40)
                    .with_tip(ui::tip(ui.look().colors, say(title), {say(help)})),
                pick));
        }
    };
    add(cards.purchase > 0, "Buy"_t, "Pay for this card, and still take another for free."_t,
        state.offer_prices[place], Pick::purchase(number));
    add(cards.reserve > 0,
        cards.reserved == state.offers[place] ? "Held|a card"_t : "Hold|a card"_t,
        "This card is offered again after the next wave. You can hold one."_t, state.reserve_price,
        Pick::reserve(number));
    add(cards.banish > 0, "Banish"_t,
        "Another card takes its place, and this one never comes again in this run."_t,
        state.banish_price, Pick::banish(number));
    return all;
}

} // namespace flakfall::app
