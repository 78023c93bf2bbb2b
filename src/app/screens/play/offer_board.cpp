#include "app/screens/play/offer_board.hpp"

#include "app/screens/play/attack_board.hpp"
#include "app/screens/play/card_face.hpp"
#include "app/screens/play/hand_views.hpp"
#include "app/screens/play/route_board.hpp"
#include "app/screens/play/wave_preview.hpp"
#include "core/utf8.hpp"
#include "sim/siege/jobs.hpp"
#include "sim/siege/upgrades.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::app {
namespace {

/// Keeps a board to the middle of a window that is higher than the overlay.
ui::Widget over_the_field(ui::Widget board) {
    return ui::column(board.padding(20, 6).height(overlay_size.y)).centred();
}

/// Before the first card, and with too little scrap for a second, the board shows only what can be
/// used.
bool is_first_visit(const World& world) {
    const PlayState& state = world.play_state();
    return taken_cards(world).empty() && world.wave == 1 &&
           state.offer_prices[0] > world.statistics.scrap;
}

ui::Widget reroll_button(const ui::UiContext& ui, const World& world, const Picking& picking) {
    const std::optional<int> price = world.play_state().reroll_price;
    return price ? picking(shop_button(ui, world,
                                       {ui.translator()("Reroll"_t), *price,
                                        ui.is_small() ? Name{} : ui.look().images.reroll}),
                           Pick::reroll())
                 : ui::Widget{};
}

ui::Widget skip_button(const ui::UiContext& ui, const World& world, const Picking& picking) {
    return picking(
        shop_button(ui, world,
                    {ui.translator()("Skip"_t), -world.mode_part<CardOffers>()->decline}),
        Pick::decline());
}

/// Tells a new player what ends the visit to the shop.
ui::Widget shop_advice(const ui::UiContext& ui, const World& world) {
    const Palette& colors = ui.look().colors;
    if (is_first_visit(world) || world.wave > 3 || !world.play_state().reroll_price) {
        return {};
    }
    return ui::line(
               ui.translator()("Taking the free card ends your visit, so spend scrap first."_t),
               {16}, colors.text, Align::centre)
        .rigid()
        .padding(14, 3)
        .painted(ui::fill(colors.border));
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
    cities_.clear();
    for (const CityJob& job : city_jobs(world)) {
        cities_.push_back(view::describe_improvement(world, job, say));
    }
}

ui::Widget OfferBoard::cards_row(const ui::UiContext& ui, const World& world,
                                 const Picking& picking) const {
    ui::Widget cards = ui::row().gap(18).centred().height(392);
    const bool has_number_keys =
        ui.devices.last_used() != platform::InputDevice::pad && !ui.uses_fingers();
    for (std::size_t place = 0; place < cards_.size(); ++place) {
        const int number = static_cast<int>(place) + 1;
        ui::Widget face = picking(
            card_face(ui, cards_[place], has_number_keys ? std::to_string(number) : "",
                      world.mode_part<CardOffers>()->purchase > 0 ? ui.translator()("Free"_t) : "",
                      cards_.size() > 3)
                .height(1)
                .grow(),
            Pick::take(number));
        face.does.has_first_focus = place == 0;
        cards.add(ui::column(std::move(face), is_first_visit(world)
                                                  ? ui::Widget{}
                                                  : offer_buttons(ui, world, place, picking))
                      .gap(7)
                      .width(330));
    }
    return cards;
}

std::vector<ui::Widget> OfferBoard::ware_buttons(const ui::UiContext& ui, const World& world,
                                                 const Picking& picking) const {
    std::vector<ui::Widget> buttons;
    for (std::size_t place = 0; place < wares_.size(); ++place) {
        const Ware& ware = world.play_state().wares[place];
        const Card* card = find_named(world.rules->cards, ware.name);
        // A city with a job is rebuilt by its own button.
        if ((cities_.empty() || card == nullptr || card->gift.rebuilds != Sites::cities) &&
            (ware.need > 0 || !is_first_visit(world))) {
            buttons.push_back(picking(
                shop_button(ui, world,
                            {wares_[place].title, ware.price, wares_[place].icon, ware.need > 0})
                    .with_tip(ware_tip(ui, wares_[place])),
                Pick::buy(static_cast<int>(place) + 1)));
        }
    }
    return buttons;
}

ui::Widget OfferBoard::cities_row(const ui::UiContext& ui, const World& world,
                                  const Picking& picking) const {
    const text::Translator say = ui.translator();
    const auto jobs = city_jobs(world);
    const auto& wares = world.play_state().improvements;
    ui::Widget all = ui::row().gap(10).centred();
    for (std::size_t place = 0; place < std::min({jobs.size(), wares.size(), cities_.size()});
         ++place) {
        const view::CardDescription& city = cities_[place];
        const bool is_for_sale = wares[place].need > 0;
        const std::string action = say(!jobs[place].stands ? "Rebuild"_t
                                       : is_for_sale       ? "Improve"_t
                                                           : "At its best"_t);
        const auto* health = world.entities.try_get<Health>(jobs[place].city);
        const float share = health != nullptr ? health->share() : 1;
        ui::Widget button = small_shop_button(
            ui, world, {city.title, is_for_sale ? wares[place].price : 0, city.icon, is_for_sale},
            action);
        all.add(
            ui::column(
                picking(button.width(236).height(44).with_tip(ware_tip(ui, city)),
                        Pick::improve(static_cast<int>(place) + 1)),
                ui::meter(share, share < 1 ? ui.look().colors.warning : ui.look().colors.accent, 4))
                .gap(2)
                .width(236));
    }
    return all;
}

ui::Widget OfferBoard::small_board(const ui::UiContext& ui, const World& world, ui::Widget hand,
                                   const Picking& picking) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    ui::Widget shown = shows_shop_
                           ? ui::column(wave_preview(ui, world).height(76), std::move(hand),
                                        ui::row(ware_buttons(ui, world, picking)).gap(10).centred(),
                                        cities_row(ui, world, picking), shop_advice(ui, world))
                                 .gap(20)
                                 .centred()
                           : cards_row(ui, world, picking).height(0);
    ui::Widget side = ui::column(
        ui::spacer(ui::least_target - 10).rigid(), // The pause button is here.
        ui::row(ui::line(say.number(world.statistics.scrap), {30, true}, colors.reward).rigid(),
                ui::icon(ui.look().images.scrap, {26, 26}))
            .gap(8)
            .centred()
            .height(50),
        is_first_visit(world)
            ? ui::line(upper_case(say("Choose one"_t)), {20, true}, colors.text, Align::centre)
            : ui::button(ui, {say(shows_shop_ ? "Cards"_t : "Shop"_t),
                              [this] { shows_shop_ = !shows_shop_; }})
                  .named("shop"),
        ui::filler(), reroll_button(ui, world, picking), skip_button(ui, world, picking));
    return ui::row(ui::stack(std::move(shown)).padding(14, 10).pans().width(1).grow(),
                   side.gap(14).padding(10, 10).width(164));
}

ui::Widget OfferBoard::describe(const ui::UiContext& ui, const World& world,
                                const std::function<void(Pick)>& pick) {
    const Picking picking = [&](ui::Widget target, Pick which) -> ui::Widget {
        // The game itself makes the sound of a pick.
        return pick ? target.named(id_of(which)).focusable().on_press([=] { pick(which); }, nullptr)
                    : std::move(target);
    };
    const auto clear_of_pause = [&](ui::Widget board) -> ui::Widget {
        return ui.is_small() ? ui::row(board.width(1).grow(),
                                       ui::Widget{}.width(ui::least_target - 16).rigid())
                             : std::move(board);
    };
    const PlayState& state = world.play_state();
    const Palette& colors = ui.look().colors;
    if (state.offers.empty() || world.mode_part<CardOffers>() == nullptr) {
        needs_.clear();
        shows_shop_ = false;
        return state.offers_attacks
                   ? clear_of_pause(over_the_field(attack_board(ui, world, picking)))
               : !state.destinations.empty() ? clear_of_pause(route_board(ui, world, picking))
                                             : ui::Widget{};
    }
    follow(world, ui.look());
    if (const auto* waiting = std::ranges::find(state.offers, state.needs_room);
        waiting != state.offers.end()) {
        return clear_of_pause(
                   over_the_field(sale_board(
                       ui, world, cards_[static_cast<std::size_t>(waiting - state.offers.begin())],
                       build_, picking)))
            .painted(ui::veil(colors.panel.faded(0.6F)));
    }
    ui::Widget hand = build_.empty() ? ui::line(upper_case(ui.translator()("Choose one"_t)),
                                                {26, true, 0.1F}, colors.text, Align::centre)
                                           .shadowed()
                                           .height(46)
                                     : hand_row(ui, world, build_, pick != nullptr);
    if (ui.is_small()) {
        return small_board(ui, world, std::move(hand), picking)
            .painted(ui::veil(colors.panel.faded(0.7F)));
    }
    return over_the_field(
               ui::column(wave_preview(ui, world).height(76), std::move(hand),
                          cards_row(ui, world, picking),
                          ui::row(reroll_button(ui, world, picking),
                                  ware_buttons(ui, world, picking), skip_button(ui, world, picking))
                              .gap(10)
                              .centred()
                              .height(36),
                          is_first_visit(world) ? ui::Widget{} : cities_row(ui, world, picking),
                          shop_advice(ui, world))
                   .gap(8))
        .painted(ui::veil(colors.panel.faded(0.45F)));
}

} // namespace flakfall::app
