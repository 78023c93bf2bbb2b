#include "sim/siege/shop.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/jobs.hpp"
#include "sim/siege/offers.hpp"
#include "sim/siege/prices.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/waves.hpp"

#include <utility>
#include <vector>

namespace flakfall {
namespace {

bool pay(World& world, int price) {
    const bool affordable = price > 0 && world.statistics.scrap >= price;
    world.statistics.scrap -= affordable ? price : 0;
    return affordable;
}

ChoiceStep goes_on_if(bool done) {
    return done ? ChoiceStep::goes_on : ChoiceStep::nothing;
}

/// Takes the free card, or buys another.
ChoiceStep acquire(World& world, CardOffers& cards, Pick pick) {
    const Name name = cards.offered[pick.index()];
    const Card* card = find_named(world.rules->cards, name);
    const bool is_free = pick.kind == Pick::Kind::take;
    const int price = is_free ? 0 : offer_price(world, pick.index());
    if (!is_free && (price == 0 || price > world.statistics.scrap)) {
        return ChoiceStep::nothing;
    }
    const bool waits = card != nullptr && !has_room_for(world, *card);
    cards.waiting = waits ? pick : Pick{};
    if (waits) {
        return ChoiceStep::goes_on;
    }
    cards.purchases += pay(world, price) ? 1 : 0;
    cards.reserved = cards.reserved == name ? Name{} : cards.reserved;
    take_card(world, name);
    if (is_free) {
        return ChoiceStep::ends;
    }
    remove_offer(world, world.entities.get<CardOffers>(world.director), name);
    return ChoiceStep::goes_on;
}

/// Sells a card of the hand to make room for the one that waits, and then takes that.
ChoiceStep make_room(World& world, Pick waiting, std::size_t slot) {
    const std::vector<const Card*> hand = hand_of(world);
    if (waiting.kind == Pick::Kind::none || slot >= hand.size()) {
        return ChoiceStep::nothing;
    }
    world.statistics.earn(sale_price(world, *hand[slot]));
    drop_card(world, hand[slot]->name);
    return acquire(world, world.entities.get<CardOffers>(world.director), waiting);
}

bool buy_ware(World& world, std::size_t place) {
    const auto wares = wares_of(world);
    if (place >= wares.size() || wares[place].need <= 0 || !pay(world, wares[place].price)) {
        return false;
    }
    take_card(world, wares[place].name);
    return true;
}

/// Improves a city's job, or rebuilds the city if it is a ruin.
bool spend_on_city(World& world, std::size_t place) {
    const auto jobs = city_jobs(world);
    const auto wares = improvements_of(world);
    if (place >= wares.size() || wares[place].need <= 0 || !pay(world, wares[place].price)) {
        return false;
    }
    if (jobs[place].stands) {
        improve(world, jobs[place]);
    } else {
        take_card(world, wares[place].name, world.position_of(jobs[place].city));
    }
    return true;
}

ChoiceStep act_on_offer(World& world, CardOffers& cards, Pick pick) {
    if (pick.index() >= cards.offered.size()) {
        return ChoiceStep::nothing;
    }
    if (pick.kind == Pick::Kind::take || pick.kind == Pick::Kind::purchase) {
        return acquire(world, cards, pick);
    }
    const bool reserves = pick.kind == Pick::Kind::reserve;
    if (!pay(world, reserves ? reserve_price(world) : banish_price(world))) {
        return ChoiceStep::nothing;
    }
    if (reserves) {
        cards.reserved = cards.offered[pick.index()];
    } else {
        banish_offer(world, cards, pick.index());
    }
    world.report(EventKind::rerolled);
    return ChoiceStep::goes_on;
}

} // namespace

void stock_shop(const World& world, PlayState& play_state) {
    const CardOffers& cards = *world.mode_part<CardOffers>();
    play_state.offer_fits = cards.fits;
    play_state.wares = wares_of(world);
    play_state.improvements = improvements_of(world);
    play_state.reroll_price = reroll_price(world);
    play_state.reserve_price = reserve_price(world);
    play_state.banish_price = banish_price(world);
    play_state.hand = cards.hand;
    play_state.offers_needing_room = cards.needing_room;
    play_state.slots = cards.slots;
    for (std::size_t place = 0; place < cards.offered.size(); ++place) {
        play_state.offer_prices[place] = offer_price(world, place);
    }
    if (cards.waiting.kind != Pick::Kind::none) {
        play_state.needs_room = cards.offered[cards.waiting.index()];
    }
}

ChoiceStep carry_out(World& world, Pick pick) {
    using Kind = Pick::Kind;
    auto* cards = world.entities.try_get<CardOffers>(world.director);
    if (cards == nullptr || pick.kind == Kind::none) {
        return ChoiceStep::nothing;
    }
    if (pick.kind == Kind::decline) {
        if (std::exchange(cards->waiting, {}).kind != Kind::none) {
            return ChoiceStep::goes_on;
        }
        world.statistics.earn(cards->decline);
        return ChoiceStep::ends;
    }
    if (cards_on_offer(world).empty() ||
        (cards->waiting.kind != Kind::none && pick.kind != Kind::take)) {
        return pick.kind == Kind::sell ? make_room(world, cards->waiting, pick.index())
                                       : ChoiceStep::nothing;
    }
    if (pick.kind == Kind::reroll && pay(world, reroll_price(world).value_or(0))) {
        redraw_offers(world, *cards);
        world.report(EventKind::rerolled);
        return ChoiceStep::goes_on;
    }
    if (pick.kind == Kind::take || pick.kind == Kind::purchase || pick.kind == Kind::reserve ||
        pick.kind == Kind::banish) {
        return act_on_offer(world, *cards, pick);
    }
    return goes_on_if(pick.kind == Kind::buy
                          ? buy_ware(world, pick.index())
                          : pick.kind == Kind::improve && spend_on_city(world, pick.index()));
}

} // namespace flakfall
