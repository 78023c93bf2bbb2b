#include "app/screens/play/offer_board.hpp"

#include "app/screens/play/card_face.hpp"
#include "app/screens/play/route_board.hpp"
#include "app/screens/play/wave_preview.hpp"
#include "core/utf8.hpp"
#include "sim/siege/upgrades.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

#include <cmath>

namespace flakfall::app {
namespace {

/// A `price` below 0 pays scrap.
ui::Widget shop_button(const ui::UiContext& ui, const World& world, Name icon, std::string title,
                       int price, bool is_of_use = true) {
    const Palette& colors = ui.look().colors;
    const bool is_affordable = price <= world.statistics.scrap;
    const float strength = is_of_use && is_affordable ? 1 : 0.4F;
    ui::Widget whole = ui::row(ui::icon(icon, {30, 30}, Color{}.faded(strength)),
                               ui::line(std::move(title), {16}, colors.text.faded(strength))
                                   .padding(icon ? 0 : 7, 0)
                                   .grow());
    if (price != 0) {
        whole.add(
            ui::line((price < 0 ? "+" : "") + ui.translator().number(std::abs(price)), {17, true},
                     is_of_use && !is_affordable ? colors.danger : colors.reward.faded(strength))
                .rigid());
        whole.add(ui::icon(ui.look().images.scrap, {18, 18}, Color{}.faded(strength)));
    }
    return whole.gap(5).padding(9, 2).width(226).painted([](const ui::Canvas& canvas) {
        const auto& [list, look, box, lit, pointed, inks] = canvas;
        Color face = mix(inks.panel, inks.accent, lit ? 0.16F : 0.04F);
        face.alpha = Color{}.alpha;
        list.add(Panel{box.grown(lit ? 2 : 1), lit ? inks.accent : inks.spent});
        list.add(Panel{box, face});
    });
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

ui::Widget build_icon(const Palette& colors, const view::BuildItem& item) {
    const bool is_counted = item.color || item.count > 1;
    return ui::column(ui::filler(), ui::line(is_counted ? std::to_string(item.count) : "",
                                             {14, true}, colors.text, Align::right)
                                        .shadowed())
        .padding(2, 0)
        .width(40)
        .with_tip(ui::tip(colors, item.title, item.paragraphs))
        .painted([image = item.icon,
                  edge = item.color.value_or(colors.spent)](const ui::Canvas& canvas) {
            const auto& [list, look, box, lit, pointed, inks] = canvas;
            list.add(Panel{box.grown(lit ? 2 : 1), lit ? inks.text : edge});
            list.add(Panel{box, inks.panel});
            list.add(Picture{image, box.centre(), Vec2{1, 1} * (box.size.x * 0.85F)});
        });
}

} // namespace

std::string OfferBoard::id_of(Pick pick) {
    return fmt::format("pick {} {}", static_cast<int>(pick.kind), pick.number);
}

void OfferBoard::follow(const World& world, const Look& look) {
    const PlayState& state = world.play_state();
    std::vector<std::pair<Name, float>> needs;
    for (const Name name : state.offers) {
        needs.emplace_back(name, state.offer_needs[needs.size()]);
    }
    for (const Ware& ware : state.wares) {
        needs.emplace_back(ware.name, ware.need); // A drone may still be healing.
    }
    if (needs == needs_ && blueprints_ == world.blueprints && language_ == look.language) {
        return;
    }
    needs_ = std::move(needs);
    blueprints_ = world.blueprints;
    language_ = look.language;
    const text::Translator say = look.translator(world.rules->names);
    build_ = view::summarize_build(world, say);
    cards_.clear();
    wares_.clear();
    for (const auto& [name, need] : needs_) {
        const Card* card = find_named(world.rules->cards, name);
        (cards_.size() < state.offers.size() ? cards_ : wares_)
            .push_back(card != nullptr ? view::describe_card(world, *card, say)
                                       : view::CardDescription{});
    }
}

ui::Widget OfferBoard::describe(const ui::UiContext& ui, const World& world,
                                const std::function<void(Pick)>& pick) {
    const auto picking = [&](ui::Widget target, Pick which) -> ui::Widget {
        // The game itself makes the sound of a pick.
        return pick ? target.named(id_of(which)).focusable().on_press([=] { pick(which); }, nullptr)
                    : std::move(target);
    };
    if (world.offers().empty()) {
        needs_.clear();
        return world.is_choosing() ? route_board(ui, world, picking) : ui::Widget{};
    }
    follow(world, ui.look());
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const PlayState& state = world.play_state();

    ui::Widget build = ui::row().gap(4).centred().height(40);
    for (const view::BuildItem& item : build_) {
        build.add(build_icon(colors, item).focusable(pick != nullptr));
    }
    if (build_.empty()) {
        build.add(
            ui::line(upper_case(say("Choose one"_t)), {26, true, 0.1F}, colors.text).shadowed());
    }

    ui::Widget cards = ui::row().gap(18).centred().height(366);
    const bool has_number_keys = ui.devices.last_used() != platform::InputDevice::pad;
    for (const view::CardDescription& card : cards_) {
        const int number = static_cast<int>(cards.children.size()) + 1;
        cards.add(
            picking(card_face(ui, card, has_number_keys ? std::to_string(number) : "").width(290),
                    Pick::take(number)));
    }
    cards.children.front().does.has_first_focus = true;

    ui::Widget shop = ui::row().gap(10).centred().height(42);
    if (state.reroll_price) {
        shop.add(picking(
            shop_button(ui, world, ui.look().images.reroll, say("Reroll"_t), *state.reroll_price),
            Pick::reroll()));
    }
    for (std::size_t place = 0; place < wares_.size(); ++place) {
        const Ware& ware = state.wares[place];
        shop.add(picking(shop_button(ui, world, wares_[place].icon, wares_[place].title, ware.price,
                                     ware.need > 0)
                             .with_tip(ware_tip(ui, wares_[place])),
                         Pick::buy(static_cast<int>(place) + 1)));
    }
    const auto* card_offers = world.mode_part<CardOffers>();
    shop.add(picking(shop_button(ui, world, {}, say("Skip"_t),
                                 card_offers != nullptr ? -card_offers->decline : 0),
                     Pick::decline()));

    return ui::column(ui::column(wave_preview(ui, world).height(88), std::move(build),
                                 std::move(cards), std::move(shop))
                          .gap(12)
                          .padding(20, 8)
                          .height(overlay_size.y))
        .centred();
}

} // namespace flakfall::app
